set(breakout_folder "${PROJECT_SOURCE_DIR}/examples/games/breakout")
neo_add_suite(test_breakout test_breakout.c)
target_link_libraries(test_breakout PRIVATE breakout_game)
target_compile_definitions(test_breakout PRIVATE BREAKOUT_FOLDER="${breakout_folder}")

foreach(renderer software opengl)
    set(name replay_breakout_${renderer})
    neo_add_replay_test(NAME ${name} TARGET breakout RECORDING "${breakout_folder}/playthrough.replay"
                        RENDERER ${renderer})
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT LIBGL_ALWAYS_SOFTWARE=1)
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "neo: (warning|error)")
endforeach()

neo_add_suite(test_options_menu test_options_menu.c)
target_include_directories(test_options_menu PRIVATE "${PROJECT_SOURCE_DIR}/examples")
target_compile_definitions(test_options_menu PRIVATE EXAMPLE_ASSETS="${PROJECT_SOURCE_DIR}/examples/assets")

if(TARGET swarm_game)
    include(swarm.cmake)
endif()
