set(swarm_folder "${PROJECT_SOURCE_DIR}/examples/games/swarm")
neo_add_suite(test_swarm test_swarm.c)

# Not a test: it times the full swarm, or watches memory for an hour of play.
add_executable(measure_swarm measure_swarm.c)
set_target_properties(measure_swarm PROPERTIES EXCLUDE_FROM_ALL "${WIN32}") # it reads /proc
neo_use_project_options(measure_swarm)
target_compile_definitions(measure_swarm PRIVATE _POSIX_C_SOURCE=200809L)

foreach(program test_swarm measure_swarm)
    target_link_libraries(${program} PRIVATE swarm_game)
    target_compile_definitions(${program} PRIVATE SWARM_FOLDER="${swarm_folder}"
                               SCRATCH_FOLDER="${PROJECT_BINARY_DIR}/tests/scratch/${program}/data-home")
endforeach()

# On one renderer: every tick is drawn, and the hashes do not depend on which.
neo_add_replay_test(NAME replay_swarm TARGET swarm RECORDING "${swarm_folder}/playthrough.replay" RENDERER software
                    CHECK_SNAPSHOTS)
set_tests_properties(replay_swarm PROPERTIES FAIL_REGULAR_EXPRESSION "neo: (warning|error)")
