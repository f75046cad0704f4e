# Configures a game's project for PLATFORM in OUT/packages/, and builds its zips into OUT. It is run as a script, by the
# targets of package.cmake.
cmake_minimum_required(VERSION 3.20)

set(build "${OUT}/packages/${PLATFORM}")
set(wrapper "")
set(tools "")
if(IS_OWN AND TOOLCHAIN)
    get_filename_component(TOOLCHAIN "${TOOLCHAIN}" ABSOLUTE BASE_DIR "${PROJECT}")
    set(tools "-DCMAKE_TOOLCHAIN_FILE=${TOOLCHAIN}")
elseif(IS_OWN)
    foreach(language C CXX)
        if(${language})
            list(APPEND tools "-DCMAKE_${language}_COMPILER=${${language}}")
        endif()
    endforeach()
elseif(PLATFORM STREQUAL "web")
    find_program(emcmake NAMES emcmake emcmake.bat)
    if(NOT emcmake)
        message(FATAL_ERROR "A package for the web needs Emscripten 4, and emcmake is not on the PATH. "
                            "See https://emscripten.org/docs/getting_started/downloads.html")
    endif()
    set(wrapper "${emcmake}")
else()
    find_program(compiler x86_64-w64-mingw32-g++)
    if(NOT compiler)
        message(FATAL_ERROR "A package for Windows needs MinGW-w64, and x86_64-w64-mingw32-g++ is not on the PATH. "
                            "On Debian: sudo apt-get install g++-mingw-w64-x86-64-win32")
    endif()
    get_filename_component(toolchain "${CMAKE_CURRENT_LIST_DIR}/../windows.cmake" ABSOLUTE)
    set(tools "-DCMAKE_TOOLCHAIN_FILE=${toolchain}")
endif()

unset(ENV{MAKEFLAGS})
if(NOT IS_OWN)
    foreach(variable CC CXX CFLAGS CXXFLAGS LDFLAGS CMAKE_PREFIX_PATH PKG_CONFIG_PATH)
        unset(ENV{${variable}})
    endforeach()
endif()
execute_process(COMMAND ${wrapper} "${CMAKE_COMMAND}" -S "${PROJECT}" -B "${build}" -G "${GENERATOR}" ${tools}
                        -C "${OUT}/packages/options.cmake" --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release
                        -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded "-DCMAKE_PREFIX_PATH=${PREFIXES}"
                        "-DNEO_PACKAGE_FOLDER=${OUT}" "-Dneo_DIR=${CMAKE_CURRENT_LIST_DIR}/from_source"
                RESULT_VARIABLE failed)
if(NOT failed)
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    execute_process(COMMAND "${CMAKE_COMMAND}" --build "${build}" --config Release --target neo_zips --parallel ${cores}
                    RESULT_VARIABLE failed)
endif()
if(failed)
    message(FATAL_ERROR "The package for ${PLATFORM} could not be made. The cause is above.")
endif()
