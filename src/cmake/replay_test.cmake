# neo_add_replay_test(NAME name TARGET game RECORDING file
#                     [CHECK_SNAPSHOTS] [RENDERER software|opengl] [WORKING_DIRECTORY folder] [ARGS argument...])
#
# Adds a ctest that plays the recording to the game with no display. It fails if the recording is damaged, if one of its
# hashes differs, or if the game fails or crashes. A relative file is under the current source folder, which is also
# the default working folder. CHECK_SNAPSHOTS also runs each tick again from a snapshot.
function(neo_add_replay_test)
    cmake_parse_arguments(PARSE_ARGV 0 test CHECK_SNAPSHOTS "NAME;TARGET;RECORDING;RENDERER;WORKING_DIRECTORY" "ARGS")
    if(test_UNPARSED_ARGUMENTS OR NOT test_NAME OR NOT test_TARGET OR NOT test_RECORDING)
        message(FATAL_ERROR "neo_add_replay_test takes NAME name TARGET game RECORDING file, and optionally RENDERER, "
                            "CHECK_SNAPSHOTS, WORKING_DIRECTORY and ARGS; it was given: ${ARGV}")
    endif()
    get_filename_component(recording "${test_RECORDING}" ABSOLUTE)
    if(NOT EXISTS "${recording}")
        message(FATAL_ERROR "neo_add_replay_test: there is no recording at ${recording}")
    endif()
    if(NOT test_WORKING_DIRECTORY)
        set(test_WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
    set(environment NEO_HEADLESS=1 "NEO_REPLAY=${recording}" "NEO_RENDERER=${test_RENDERER}"
                    NEO_TICKS= NEO_SEED= NEO_RECORD=)
    if(test_CHECK_SNAPSHOTS)
        list(APPEND environment NEO_CHECK_SNAPSHOTS=1)
    endif()
    add_test(NAME ${test_NAME} COMMAND ${test_TARGET} ${test_ARGS} WORKING_DIRECTORY "${test_WORKING_DIRECTORY}")
    set_tests_properties(${test_NAME} PROPERTIES ENVIRONMENT "${environment}")
endfunction()
