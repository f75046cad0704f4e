if(NOT TARGET neo::audio OR NOT TARGET neo::data)
    message(STATUS "swarm is left out: it needs neo::audio and neo::data")
    return()
endif()

# All but main.c is a library, so that a test can play the same game.
add_library(swarm_game STATIC
    best.c bolt.c cameras.c controls.c effects.c enemy.c field.c figure.c flow.c game_over.c hero.c hud.c level_up.c
    menu.c pause.c pickup.c referee.c run.c scenery.c sounds.c spawner.c swarm.c title.c upgrades.c wand.c wisp.c)
target_include_directories(swarm_game INTERFACE ..)
target_link_libraries(swarm_game PUBLIC neo::neo neo::audio neo::data)
neo_use_project_options(swarm_game)

neo_add_example(swarm "Swarm" "${CMAKE_CURRENT_SOURCE_DIR}/assets" main.c)
target_link_libraries(swarm PRIVATE swarm_game)
