#!/usr/bin/env bash
# The installed package serves an outside project, where neo_add_replay_test passes a good recording and fails one that
# diverges, and both add-ons link as components. Usage: package.sh BUILD_FOLDER, in which all three have been built.
set -euo pipefail

build=${1:?usage: package.sh BUILD_FOLDER}
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
project="$scratch/my game"
log=$scratch/log

fault() {
    cat -- "$log" >&2
    echo "$*" >&2
    exit 1
}

quietly() { "$@" >"$log" 2>&1; }

mkdir -- "$project"
cat >"$project/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.20)
project(my_game C)
find_package(neo 0.1 REQUIRED)
add_executable(my_game main.c)
target_link_libraries(my_game PRIVATE neo::neo)
enable_testing()
neo_add_replay_test(NAME good TARGET my_game RECORDING good.replay)
neo_add_replay_test(NAME diverging TARGET my_game RECORDING good.replay ARGS faster)
END
cat >"$project/main.c" <<'END'
#include <neo/neo.h>

static neo_object hero;
static float speed;

static void build(neo_world world, void *user) { hero = neo_object_create(world, "hero", neo_v2(0, 0)); }
static void load(void *user) { neo_world_load(neo_world_create("level", build, NULL)); }

static void update(float dt, void *user) {
    if (neo_input_is_down(NEO_KEY_RIGHT))
        neo_transform_move(neo_object_transform(hero), neo_v2(speed, 0), dt);
}

int main(int argc, char **argv) {
    speed = argc > 1 ? 101 : 100;
    return neo_game_run(&(neo_game_desc){.on_load = load, .on_update = update});
}
END
printf 'neo-replay 1\n12 down right\n20 up right\n30 end\n' >"$project/typed.replay"
touch -- "$project/good.replay"

quietly cmake --install "$build" --prefix "$scratch/prefix" || fault "The library did not install."
quietly cmake -S "$project" -B "$scratch/build" -DCMAKE_PREFIX_PATH="$scratch/prefix" ||
    fault "The outside project did not configure."
quietly cmake --build "$scratch/build" || fault "The outside project did not build."
NEO_HEADLESS=1 NEO_REPLAY=$project/typed.replay NEO_RECORD=$project/good.replay quietly "$scratch/build/my_game" ||
    fault "The game did not record."

# A limit that is left in the shell must not end the test before the divergence.
run_test() { NEO_TICKS=1 quietly ctest --test-dir "$scratch/build" --output-on-failure --no-tests=error -R "^$1\$"; }

run_test good || fault "A good recording failed."
! run_test diverging || fault "A diverging recording passed."
grep -q 'diverged at tick 12:' "$log" || fault "The divergence was not named."

full="$scratch/full game"
mkdir -- "$full"
cat >"$full/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.20)
project(full_game C)
find_package(neo 0.1 REQUIRED COMPONENTS audio data)
add_executable(full_game main.c)
target_link_libraries(full_game PRIVATE neo::audio neo::data)
END
cat >"$full/main.c" <<'END'
#include <neo/audio.h>
#include <neo/data.h>
#include <neo/neo.h>

/* Maps are what needs expat, zlib and zstd. */
static void load(void *user) {
    neo_voice voice = neo_sound_play(neo_sound_create((float[]){0, 1}, 2, 8000), 1, NULL);
    if (!neo_voice_is_playing(voice) || !neo_save_write(neo_save_open("full", "slot")) ||
        !neo_map_is_null(neo_map_load("missing.tmx")))
        neo_game_fail("an add-on does not work");
}

int main(void) { return neo_game_run(&(neo_game_desc){.on_load = load}); }
END

configure() { quietly cmake -S "$1" -B "$scratch/$2" -DCMAKE_PREFIX_PATH="$scratch/prefix" "${@:3}"; }

configure "$full" full || fault "The add-ons were not found as components."
quietly cmake --build "$scratch/full" || fault "The add-ons did not link."
XDG_DATA_HOME=$scratch/data-home NEO_HEADLESS=1 NEO_TICKS=1 quietly "$scratch/full/full_game" ||
    fault "The game with add-ons failed."

! configure "$full" lacking -DCMAKE_DISABLE_FIND_PACKAGE_SDL2_mixer=ON || fault "A missing component was found."
grep -q 'neo::audio is not available' "$log" || fault "The missing component was not named."
configure "$project" core -DCMAKE_DISABLE_FIND_PACKAGE_SDL2_mixer=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON ||
    fault "The core was not found without the add-ons' packages."
