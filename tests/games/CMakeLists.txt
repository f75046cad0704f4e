set(breakout_folder "${PROJECT_SOURCE_DIR}/examples/games/breakout")
neo_add_suite(test_breakout test_breakout.c)
target_link_libraries(test_breakout PRIVATE breakout_game)
target_compile_definitions(test_breakout PRIVATE BREAKOUT_FOLDER="${breakout_folder}")

foreach(renderer software opengl)
    set(name replay_breakout_${renderer})
    neo_add_replay_test(NAME ${name} TARGET breakout RECORDING "${breakout_folder}/playthrough.replay"
                        RENDERER ${renderer} CHECK_SNAPSHOTS)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT LIBGL_ALWAYS_SOFTWARE=1)
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "neo: (warning|error)")
endforeach()

neo_add_suite(test_options_menu test_options_menu.c)
target_include_directories(test_options_menu PRIVATE "${PROJECT_SOURCE_DIR}/examples")
target_compile_definitions(test_options_menu PRIVATE EXAMPLE_ASSETS="${PROJECT_SOURCE_DIR}/examples/assets")

if(TARGET swarm_game)
    include(swarm.cmake)
endif()

if(TARGET platformer)
    set(platformer_folder "${PROJECT_SOURCE_DIR}/examples/games/platformer")
    add_executable(make_platformer_playthrough make_platformer_playthrough.c)
    set_target_properties(make_platformer_playthrough PROPERTIES EXCLUDE_FROM_ALL "${WIN32}") # it forks
    neo_use_project_options(make_platformer_playthrough)
    neo_add_suite(test_platformer test_platformer.c)
    foreach(program test_platformer make_platformer_playthrough)
        target_link_libraries(${program} PRIVATE platformer_game)
        target_compile_definitions(${program} PRIVATE PLATFORMER_FOLDER="${platformer_folder}" _POSIX_C_SOURCE=200809L)
    endforeach()
    neo_add_replay_test(NAME replay_platformer TARGET platformer RECORDING "${platformer_folder}/playthrough.replay"
                        CHECK_SNAPSHOTS)
    set_tests_properties(replay_platformer PROPERTIES FAIL_REGULAR_EXPRESSION "neo: (warning|error)")
endif()

# Compares the frame after `tick` ticks of a game's playthrough with its reference picture.
function(neo_add_game_picture game tick)
    if(NOT TARGET ${game}_game)
        return()
    endif()
    set(name test_${game}_pictures)
    neo_add_suite(${name} ../pictures/game_frame.c)
    target_link_libraries(${name} PRIVATE neo_test_pictures ${game}_game)
    target_compile_definitions(${name} PRIVATE GAME_NAME="${game}" GAME_HEADER="${game}/${game}.h" GAME_TICK=${tick}
                               GAME_DESC=${game}_desc GAME_FOLDER="${PROJECT_SOURCE_DIR}/examples/games/${game}")
endfunction()
neo_add_game_picture(breakout 850)
neo_add_game_picture(platformer 1220)
neo_add_game_picture(swarm 250)
