cmake_minimum_required(VERSION 3.20)
project(my_game C)

# A copy of libneo in this folder, or else an installed one.
if(EXISTS "${PROJECT_SOURCE_DIR}/libneo")
    add_subdirectory(libneo)
else()
    find_package(neo REQUIRED)
endif()

add_executable(my_game main.c)
target_link_libraries(my_game PRIVATE neo::neo)

# Puts the assets beside the game, and gives the targets package, package-web and package-windows.
neo_add_package(my_game TITLE "Coin rush" ICON icon.png ASSETS assets)

enable_testing()
neo_add_replay_test(NAME first_coins TARGET my_game RECORDING first_coins.replay CHECK_SNAPSHOTS)
