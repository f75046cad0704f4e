if(NOT TARGET neo::audio OR NOT TARGET neo::data)
    return()
endif()

# All but main.c is a library, so that a test can play the same game.
add_library(lantern_game STATIC
    bag.c clockwork.c controls.c cutscenes.c enemy.c flow.c hero.c hud.c items.c lantern.c looks.c menus.c minimap.c
    moth.c options.c orb.c props.c puzzles.c quest.c rewind.c room.c sounds.c story.c talk.c usable.c)
target_include_directories(lantern_game INTERFACE ..)
target_link_libraries(lantern_game PUBLIC neo::neo neo::audio neo::data)
neo_use_project_options(lantern_game)

neo_add_example(lantern "Lantern" "${CMAKE_CURRENT_SOURCE_DIR}/assets" main.c)
target_link_libraries(lantern PRIVATE lantern_game)
