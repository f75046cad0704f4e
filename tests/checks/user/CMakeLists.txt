# A user's project, for package.sh. LANGUAGE is C or CXX, and WAY is how it gets libneo.
cmake_minimum_required(VERSION 3.20)
project(user LANGUAGES ${LANGUAGE})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(ADD_ONS audio data zip CACHE STRING "The add-ons to use")

if(OWN_SDL)
    add_subdirectory(own_sdl)
endif()

if(WAY STREQUAL "installed")
    find_package(neo 1.0 REQUIRED) # twice, as in a project of several parts
    find_package(neo 1.0 REQUIRED COMPONENTS ${ADD_ONS})
elseif(WAY STREQUAL "add_subdirectory")
    add_subdirectory("${LIBNEO}" libneo)
else()
    include(FetchContent)
    FetchContent_Declare(neo GIT_REPOSITORY "${LIBNEO}" GIT_TAG main)
    FetchContent_MakeAvailable(neo)
endif()

file(WRITE "${PROJECT_BINARY_DIR}/bystander.c" "int bystander;\n")
set_source_files_properties(game.c sdl_game.c "${PROJECT_BINARY_DIR}/bystander.c" PROPERTIES LANGUAGE ${LANGUAGE})
add_library(bystander STATIC "${PROJECT_BINARY_DIR}/bystander.c")

enable_testing()
add_executable(game game.c)
target_link_libraries(game PRIVATE neo::neo)
neo_add_replay_test(NAME game TARGET game RECORDING walk.replay)

add_executable(sdl_game sdl_game.c)
target_link_libraries(sdl_game PRIVATE neo::neo)
neo_add_replay_test(NAME sdl_game TARGET sdl_game RECORDING walk.replay)

add_executable(named_sdl_game sdl_game.c)
target_link_libraries(named_sdl_game PRIVATE SDL2::SDL2 neo::neo)
neo_add_replay_test(NAME named_sdl_game TARGET named_sdl_game RECORDING walk.replay)

if(ADD_ONS)
    add_executable(full_game game.c)
    target_compile_definitions(full_game PRIVATE USES_ADD_ONS)
    target_link_libraries(full_game PRIVATE neo::audio neo::data neo::zip)
    neo_add_replay_test(NAME full_game TARGET full_game RECORDING walk.replay)
endif()

# Every object of the archives goes into one shared library, and the game gets the whole API from there.
if(SHARED_ENGINE)
    file(WRITE "${PROJECT_BINARY_DIR}/engine.c" "int engine;\n")
    set_source_files_properties("${PROJECT_BINARY_DIR}/engine.c" PROPERTIES LANGUAGE ${LANGUAGE})
    add_library(engine SHARED "${PROJECT_BINARY_DIR}/engine.c")
    target_link_libraries(engine PRIVATE -Wl,--whole-archive $<TARGET_FILE:neo::audio> $<TARGET_FILE:neo::data>
                          $<TARGET_FILE:neo::zip> $<TARGET_FILE:neo::neo> -Wl,--no-whole-archive,--no-undefined,-z,text
                          neo::audio neo::data neo::zip)
    add_executable(hosted_game game.c)
    target_compile_definitions(hosted_game PRIVATE USES_ADD_ONS)
    target_include_directories(hosted_game PRIVATE $<TARGET_PROPERTY:neo::neo,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(hosted_game PRIVATE engine m)
    neo_add_replay_test(NAME hosted_game TARGET hosted_game RECORDING walk.replay)
endif()
