option(NEO_REQUIRE_CHIPMUNK "Fail, rather than skip benchmarks, if Chipmunk is missing" OFF)

file(GLOB bench_sources CONFIGURE_DEPENDS *.c)
add_executable(neo_bench ${bench_sources})
set_target_properties(neo_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
neo_use_project_options(neo_bench)

# The peers call SDL themselves.
neo_find_sdl_library(SDL2_ttf REQUIRED)
target_link_libraries(neo_bench PRIVATE neo::neo ${neo_SDL2_ttf} SDL2::SDL2)
if(TARGET neo::data)
    target_link_libraries(neo_bench PRIVATE neo::data)
    target_compile_definitions(neo_bench PRIVATE NEO_HAS_DATA)
endif()

# Without the font, the text benchmark is skipped.
find_file(NEO_BENCH_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF)
target_compile_definitions(neo_bench PRIVATE BENCH_FONT="$<$<BOOL:${NEO_BENCH_FONT}>:${NEO_BENCH_FONT}>")

find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_INCLUDE_DIR AND CHIPMUNK_LIBRARY)
    target_compile_definitions(neo_bench PRIVATE BENCH_HAS_CHIPMUNK)
    target_include_directories(neo_bench SYSTEM PRIVATE "${CHIPMUNK_INCLUDE_DIR}")
    target_link_libraries(neo_bench PRIVATE "${CHIPMUNK_LIBRARY}")
elseif(NEO_REQUIRE_CHIPMUNK)
    message(FATAL_ERROR "Chipmunk (libchipmunk-dev) was not found")
else()
    message(STATUS "Chipmunk (libchipmunk-dev) was not found, so the pairs benchmarks will be skipped")
endif()
