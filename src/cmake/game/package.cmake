# neo_add_package(game [TITLE text] [ICON file.png] [ASSETS path...] [NOTICES file...] [KEEP_ENVIRONMENT])
#
# Gives the project the targets package-web, package-windows and one for its own platform, which is also `package`.
# docs/shipping.md describes them.
#
# A package is not made of this build, which may link the system's SDL and has to obey the NEO_ variables. Each target
# configures the whole project again in a folder of its own, with NEO_PACKAGE_FOLDER set. There libneo imports its static
# dependencies, and this same call adds the rule that writes the zip.
cmake_policy(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/program.cmake")

function(neo_platform_name out)
    string(TOLOWER "${CMAKE_SYSTEM_NAME}" name)
    string(REPLACE emscripten web name "${name}")
    string(REPLACE darwin macos name "${name}")
    set(${out} ${name} PARENT_SCOPE)
endfunction()

# Writes a script that gives the second build the project's own options. What was found on this machine is left out.
function(neo_write_package_options file)
    get_property(names DIRECTORY PROPERTY CACHE_VARIABLES)
    list(FILTER names EXCLUDE REGEX "^(CMAKE_|CPACK_|PKG_CONFIG|neo_|NEO_(BUILD_|SANITIZE|INSTALL|STATIC_))")
    set(script "")
    foreach(name IN LISTS names)
        get_property(type CACHE "${name}" PROPERTY TYPE)
        if(type MATCHES "^(BOOL|STRING|UNINITIALIZED)$" OR name MATCHES "^(NEO_DEPENDENCIES|FETCHCONTENT_SOURCE_DIR_.*)$")
            string(APPEND script "set([==[${name}]==] [==[$CACHE{${name}}]==] CACHE STRING \"\" FORCE)\n")
        endif()
    endforeach()
    file(WRITE "${file}" "${script}")
endfunction()

function(neo_add_package_targets)
    neo_platform_name(own)
    set(platforms ${own} web windows)
    list(REMOVE_DUPLICATES platforms)
    foreach(platform IN LISTS platforms)
        set(tools "")
        if(platform STREQUAL own)
            set(tools -DIS_OWN=ON "-DTOOLCHAIN=${CMAKE_TOOLCHAIN_FILE}" "-DC=${CMAKE_C_COMPILER}"
                      "-DCXX=${CMAKE_CXX_COMPILER}" "-DPREFIXES=$<JOIN:${CMAKE_PREFIX_PATH},$<SEMICOLON>>")
        endif()
        add_custom_target(package-${platform} USES_TERMINAL VERBATIM
            COMMAND "${CMAKE_COMMAND}" -DPLATFORM=${platform} "-DPROJECT=${CMAKE_SOURCE_DIR}" "-DOUT=${CMAKE_BINARY_DIR}"
                    "-DGENERATOR=${CMAKE_GENERATOR}" ${tools} -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/build_package.cmake")
    endforeach()
    neo_write_package_options("${CMAKE_BINARY_DIR}/packages/options.cmake")
    # A project that uses CPack has that name already.
    if(NOT EXISTS "${CMAKE_BINARY_DIR}/CPackConfig.cmake" AND NOT TARGET package)
        add_custom_target(package)
        add_dependencies(package package-${own})
    endif()
endfunction()

function(neo_add_zip_rule game assets notices keeps_environment)
    get_property(sdl GLOBAL PROPERTY NEO_SDL_TARGET)
    get_target_property(sdl_type ${sdl} TYPE)
    if(sdl_type STREQUAL "SHARED_LIBRARY")
        message(FATAL_ERROR "This project finds a shared SDL before it adds libneo, so its package would need SDL installed. "
                            "Leave that to libneo, which offers SDL2::SDL2.")
    endif()
    if(NOT keeps_environment)
        target_compile_definitions(neo PRIVATE NEO__IGNORES_ENVIRONMENT)
        set_target_properties(${game} PROPERTIES NEO_IS_SEALED ON)
    endif()
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" OR MINGW)
        target_link_options(${game} PRIVATE -s -static-libgcc $<$<LINK_LANGUAGE:CXX>:-static-libstdc++>)
    endif()
    neo_platform_name(platform)
    set(version "")
    if(PROJECT_VERSION)
        set(version "-${PROJECT_VERSION}")
    endif()
    add_custom_target(${game}_zip VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${game}>" "-DNAME=$<TARGET_FILE_BASE_NAME:${game}>"
                -DPLATFORM=${platform} "-DASSETS=${assets}" "-DNOTICES=${notices}" "-DSOURCES=${NEO_DEPENDENCIES}/sources"
                "-DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH}" -DMINGW=${MINGW} "-DSTAGE=${CMAKE_CURRENT_BINARY_DIR}/${game}.package"
                "-DZIP=${NEO_PACKAGE_FOLDER}/$<TARGET_FILE_BASE_NAME:${game}>${version}-${platform}.zip"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_zip.cmake")
    add_dependencies(${game}_zip ${game})
    if(NOT TARGET neo_zips)
        add_custom_target(neo_zips)
    endif()
    add_dependencies(neo_zips ${game}_zip)
endfunction()

# Makes the paths in a list absolute, and checks that each exists or is made by the build.
function(neo_require_paths list_name what)
    set(paths "")
    foreach(path IN LISTS ${list_name})
        get_filename_component(path "${path}" ABSOLUTE)
        get_source_file_property(is_generated "${path}" GENERATED)
        if(NOT EXISTS "${path}" AND NOT is_generated)
            message(FATAL_ERROR "neo_add_package: ${what} names ${path}, which does not exist")
        endif()
        list(APPEND paths "${path}")
    endforeach()
    set(${list_name} "${paths}" PARENT_SCOPE)
endfunction()

function(neo_add_package game)
    cmake_parse_arguments(PARSE_ARGV 1 given KEEP_ENVIRONMENT "TITLE;ICON" "ASSETS;NOTICES")
    if(given_UNPARSED_ARGUMENTS OR NOT TARGET "${game}")
        message(FATAL_ERROR "neo_add_package takes an executable's target, and optionally TITLE, ICON, ASSETS, NOTICES and "
                            "KEEP_ENVIRONMENT; it was given: ${ARGV}")
    endif()
    if(NOT DEFINED given_TITLE)
        set(given_TITLE "${game}")
    endif()
    if(NOT "ASSETS" IN_LIST ARGN AND IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/assets")
        set(given_ASSETS assets)
    endif()
    foreach(keyword ICON ASSETS NOTICES)
        neo_require_paths(given_${keyword} ${keyword})
    endforeach()
    neo_make_program(${game} "${given_TITLE}" "${given_ICON}" "${given_ASSETS}")
    get_property(has_targets GLOBAL PROPERTY NEO_HAS_PACKAGE_TARGETS)
    if(NEO_PACKAGE_FOLDER)
        neo_add_zip_rule(${game} "${given_ASSETS}" "${given_NOTICES}" ${given_KEEP_ENVIRONMENT})
    elseif(NOT has_targets)
        # At the very end, when all of the project's options and its use of CPack are known.
        set_property(GLOBAL PROPERTY NEO_HAS_PACKAGE_TARGETS ON)
        cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL neo_add_package_targets)
    endif()
endfunction()
