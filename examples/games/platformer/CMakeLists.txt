if(NOT TARGET neo::audio OR NOT TARGET neo::data)
    return()
endif()

# All but main.c is a library, so that a test can play the same game.
add_library(platformer_game STATIC
    checkpoint.c coin.c controls.c door.c effects.c ending.c enemy.c flow.c hero.c hud.c level.c menu.c options.c
    pause.c platformer.c progress.c props.c rewind.c scenery.c settings.c sounds.c spring.c title.c)
target_include_directories(platformer_game INTERFACE ..)
target_link_libraries(platformer_game PUBLIC neo::neo neo::audio neo::data)
neo_use_project_options(platformer_game)

neo_add_example(platformer "Foxtrot" "${CMAKE_CURRENT_SOURCE_DIR}/assets" main.c)
target_link_libraries(platformer PRIVATE platformer_game)
