find_package(cmocka REQUIRED CONFIG)
find_package(SDL2 REQUIRED CONFIG)
enable_language(CXX)

# Tests push real events and read real files, so they see SDL, which a game does not.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(neo_test_support STATIC ${support_sources})
target_include_directories(neo_test_support PUBLIC support ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(neo_test_support PUBLIC _POSIX_C_SOURCE=200809L SDL_MAIN_HANDLED)
target_link_libraries(neo_test_support PUBLIC neo::neo SDL2::SDL2 ${CMOCKA_LIBRARIES})
neo_use_project_options(neo_test_support)

# A suite is one cmocka program. It runs in a folder of its own, where it may write files, and its saves go there too.
function(neo_add_suite name)
    set(folder "${PROJECT_BINARY_DIR}/tests/scratch/${name}")
    file(MAKE_DIRECTORY "${folder}")
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE neo_test_support)
    neo_use_project_options(${name})
    set_target_properties(${name} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${folder}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
        ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;XDG_DATA_HOME=${folder}/data-home")
endfunction()

# An add-on's suites are in the folder of its name, and are left out with it.
set(add_ons "")
foreach(add_on audio data)
    if(TARGET neo::${add_on})
        list(APPEND add_ons ${add_on})
    endif()
endforeach()

foreach(folder base platform scene assets input timing render collision ui game ${add_ons})
    file(GLOB suites CONFIGURE_DEPENDS ${folder}/test_*.c ${folder}/test_*.cpp)
    foreach(source IN LISTS suites)
        get_filename_component(name "${source}" NAME_WE)
        neo_add_suite(${name} "${source}")
        # For the few pure functions that are checked directly.
        target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
        if(folder IN_LIST add_ons)
            target_link_libraries(${name} PRIVATE neo::${folder})
        endif()
    endforeach()
endforeach()

file(GLOB model_sources CONFIGURE_DEPENDS scene/model/*.c)
target_sources(test_model PRIVATE ${model_sources})
target_compile_definitions(test_bad_handles PRIVATE NEO_INCLUDE_FOLDER="${PROJECT_SOURCE_DIR}/include/neo")

if(NEO_BUILD_EXAMPLES)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/games/CMakeLists.txt")
        add_subdirectory(games)
    endif()
    # Every example runs for two seconds on each renderer without a word of complaint.
    get_property(examples GLOBAL PROPERTY NEO_EXAMPLES)
    foreach(example IN LISTS examples)
        foreach(renderer software opengl)
            add_test(NAME example_${example}_${renderer} COMMAND ${example})
            set(environment NEO_HEADLESS=1 NEO_TICKS=120 NEO_RENDERER=${renderer} LIBGL_ALWAYS_SOFTWARE=1
                "XDG_DATA_HOME=${PROJECT_BINARY_DIR}/tests/scratch/example_${example}_${renderer}/data-home")
            set_tests_properties(example_${example}_${renderer} PROPERTIES ENVIRONMENT "${environment}"
                FAIL_REGULAR_EXPRESSION "neo: (warning|error)")
        endforeach()
    endforeach()
endif()
