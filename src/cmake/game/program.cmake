# Makes an executable into a game that runs where it is built: with its assets, as a windowed program with an icon on
# Windows, and as a page on the web. neo_add_package and the examples both use it.

cmake_policy(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/list_assets.cmake")

# Sets `out` to the side of an icon, which is read from the PNG's header.
function(neo_icon_side icon out)
    if(NOT EXISTS "${icon}" OR IS_DIRECTORY "${icon}")
        message(FATAL_ERROR "neo_add_package: there is no icon at ${icon}")
    endif()
    file(READ "${icon}" header LIMIT 24 HEX)
    if(NOT header MATCHES "^89504e470d0a1a0a0000000d49484452(........)(........)$")
        message(FATAL_ERROR "neo_add_package: the icon ${icon} is not a PNG")
    endif()
    math(EXPR width "0x${CMAKE_MATCH_1}")
    math(EXPR height "0x${CMAKE_MATCH_2}")
    if(NOT width EQUAL height OR width GREATER 256)
        message(FATAL_ERROR "neo_add_package: the icon ${icon} is ${width} x ${height}; it must be a square of up to 256")
    endif()
    set(${out} ${width} PARENT_SCOPE)
endfunction()

# Windows takes a PNG as an icon's image, so the resource needs only a directory of one entry in front of it.
function(neo_make_windows_program target icon side)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.resources")
    configure_file("${icon}" "${folder}/icon.png" COPYONLY)
    file(SIZE "${icon}" size)
    math(EXPR sides "${side} % 256 * 257") # a byte each, in which 0 is 256
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/icon.rc.in" "${folder}/icon.rc" @ONLY)
    target_sources(${target} PRIVATE "${folder}/icon.rc")
    set_source_files_properties("${folder}/icon.rc" TARGET_DIRECTORY ${target} PROPERTIES
                                OBJECT_DEPENDS "${folder}/icon.png" INCLUDE_DIRECTORIES "${folder}")
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
    if(MSVC)
        target_link_options(${target} PRIVATE /ENTRY:mainCRTStartup)
    else()
        target_link_options(${target} PRIVATE -static)
    endif()
endfunction()

# Keeps a copy of the assets in a folder, before the program is linked. One that the build itself makes is made first.
# Further arguments go to the script.
function(neo_stage_assets target assets folder)
    add_custom_target(${target}_assets VERBATIM DEPENDS ${assets}
        COMMAND "${CMAKE_COMMAND}" "-DASSETS=${assets}" "-DTO=${folder}" -DFOR_WINDOWS=${WIN32} ${ARGN}
                "-DRECORD=${CMAKE_CURRENT_BINARY_DIR}/${target}.resources/copies$<CONFIG>.txt"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/stage_assets.cmake")
    add_dependencies(${target} ${target}_assets)
endfunction()

# The assets are packed into NAME.data as the program is linked, and NAME.html is written afterwards.
function(neo_make_web_page target title icon assets)
    set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.resources")
    set(files "")
    foreach(path IN LISTS assets)
        get_filename_component(parent "${path}" DIRECTORY)
        neo_list_assets("${path}" found CONFIGURE_DEPENDS)
        list(TRANSFORM found PREPEND "${parent}/")
        list(APPEND files ${found})
    endforeach()
    # The title goes by a file, since no command line would carry every character. Listing the assets there too makes the
    # removal of one link the program again.
    file(WRITE "${folder}/new" "${title}")
    configure_file("${folder}/new" "${folder}/title.txt" COPYONLY)
    file(WRITE "${folder}/new" "${files}")
    configure_file("${folder}/new" "${folder}/assets.txt" COPYONLY)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS
                 ${files} "${folder}/title.txt" "${folder}/assets.txt" "${icon}" "${here}/page.html.in")
    if(files)
        neo_stage_assets(${target} "${assets}" "${folder}/assets")
        string(REPLACE "@" "@@" escaped "${folder}/assets")
        target_link_options(${target} PRIVATE "--preload-file=${escaped}@/")
    endif()
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DSCRIPT=$<TARGET_FILE:${target}>" "-DTITLE_FILE=${folder}/title.txt" "-DICON=${icon}"
                "-DHAS_DATA=$<BOOL:${files}>" "-DIS_SEALED=$<BOOL:$<TARGET_PROPERTY:${target},NEO_IS_SEALED>>"
                -P "${here}/write_page.cmake")
endfunction()

# neo_make_program(TARGET TITLE ICON ASSETS): the paths are absolute, and an empty ICON is the default one.
function(neo_make_program target title icon assets)
    if(icon STREQUAL "")
        set(icon "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/icon.png")
    endif()
    neo_icon_side("${icon}" side)
    if(EMSCRIPTEN)
        neo_make_web_page(${target} "${title}" "${icon}" "${assets}")
        return()
    endif()
    if(WIN32)
        neo_make_windows_program(${target} "${icon}" ${side})
    endif()
    if(assets)
        neo_stage_assets(${target} "${assets}" "$<TARGET_FILE_DIR:${target}>" -DNAMES_ORIGINALS=ON)
    endif()
endfunction()
