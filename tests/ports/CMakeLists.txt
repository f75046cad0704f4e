enable_language(CXX)

# The games that web.mjs tries the page with. Elsewhere they are only here so that clang-tidy knows how to compile them.
if(NOT EMSCRIPTEN)
    add_library(web_probe OBJECT EXCLUDE_FROM_ALL web_probe.c web_probe_cpp.cpp)
    target_link_libraries(web_probe PRIVATE neo::neo)
    return()
endif()

set(assets "${CMAKE_CURRENT_BINARY_DIR}/given/assets")
find_file(NEO_TEST_FONT DejaVuSans.ttf PATHS /usr/share/fonts/truetype/dejavu NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file("${NEO_TEST_FONT}" "${assets}/font.ttf" COPYONLY)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${assets}/music.zip" --format=zip music.wav
                WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/examples/games/swarm/assets" COMMAND_ERROR_IS_FATAL ANY)

file(COPY ../addons/audio/files/ DESTINATION "${assets}")

add_executable(web_probe web_probe.c)
set_target_properties(web_probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples/probe")
target_link_libraries(web_probe PRIVATE neo::audio neo::data neo::zip)
neo_use_project_options(web_probe)
neo_make_program(web_probe [[</title><b>"Zoë" & @name@; ${x} $<1:y>]] "" "${assets}")

add_executable(web_probe_cpp web_probe_cpp.cpp)
set_target_properties(web_probe_cpp PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples/probe")
target_link_libraries(web_probe_cpp PRIVATE neo::neo)
neo_make_program(web_probe_cpp C++ "" "")
