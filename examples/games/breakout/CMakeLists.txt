# All but main.c is a library, so that a test can play the same game.
add_library(breakout_game STATIC
    ball.c breakout.c brick.c controls.c debris.c flow.c hud.c label.c layouts.c level.c menu.c paddle.c pause.c
    pickup.c progress.c referee.c results.c scenery.c serve.c title.c)
target_include_directories(breakout_game INTERFACE ..)
target_link_libraries(breakout_game PUBLIC neo::neo)
neo_use_project_options(breakout_game)

neo_add_example(breakout "Breakout" "${CMAKE_CURRENT_SOURCE_DIR}/assets" main.c)
target_link_libraries(breakout PRIVATE breakout_game)
