if(NOT CMAKE_C_COMPILER_ID STREQUAL "Clang" OR NOT TARGET neo::data OR NOT TARGET neo::zip)
    message(FATAL_ERROR "NEO_BUILD_FUZZERS needs clang, neo::data and neo::zip")
endif()

add_library(neo_fuzz_harness OBJECT harness.c mutator.c)
target_include_directories(neo_fuzz_harness PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(neo_fuzz_harness PUBLIC _GNU_SOURCE)
target_link_libraries(neo_fuzz_harness PUBLIC neo::data neo::zip)
target_link_options(neo_fuzz_harness PUBLIC -fsanitize=fuzzer
                    "LINKER:--wrap=neo__os_inspect,--wrap=neo__os_open,--wrap=neo__os_open_stream,--wrap=fsync")
neo_use_project_options(neo_fuzz_harness)

# run.sh adds the coverage that guides the search. The seeds need none, so they can share a build with the tests.
add_custom_target(neo_fuzzers)
file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS targets)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
    target_link_libraries(${name} PRIVATE neo_fuzz_harness)
    neo_use_project_options(${name})
    add_dependencies(neo_fuzzers ${name})

    string(REPLACE "fuzz_" "seeds/" folder ${name})
    file(GLOB seeds CONFIGURE_DEPENDS ${folder}/*)
    add_test(NAME ${name}_seeds COMMAND ${name} -timeout=20 ${seeds})
    set_tests_properties(${name}_seeds PROPERTIES TIMEOUT 600 ENVIRONMENT "TMPDIR=${CMAKE_CURRENT_BINARY_DIR}")
endforeach()
