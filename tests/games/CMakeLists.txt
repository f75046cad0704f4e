neo_add_suite(test_breakout test_breakout.c)
target_link_libraries(test_breakout PRIVATE breakout_game)
target_compile_definitions(test_breakout PRIVATE BREAKOUT_ASSETS="${PROJECT_SOURCE_DIR}/examples/games/breakout/assets")
