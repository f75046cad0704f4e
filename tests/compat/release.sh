#!/usr/bin/env bash
# The examples, games and template of release 1.0.0 build and run unchanged against this one, and the recordings that it
# stored are read. Usage: release.sh BUILD_FOLDER, in which the core and the add-ons have been built.
set -euo pipefail

release=136d237
build=$(cd -- "${1:?usage: release.sh BUILD_FOLDER}" && pwd)
root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
cd -- "$scratch"
export XDG_DATA_HOME=$scratch/data-home NEO_HEADLESS=1

fault() {
    cat log >&2
    echo "$*" >&2
    exit 1
}
must() { "$@" >log 2>&1 || fault "This failed: $*"; }

git -C "$root" archive "$release" examples tests/compat | tar -x
must cmake --install "$build" --prefix prefix

# Its own lists build them, with its warnings as errors.
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(old_examples C)
find_package(neo 1.0 REQUIRED COMPONENTS audio data)
function(neo_use_project_options target)
    target_compile_options(${target} PRIVATE -std=c11 -Wall -Wextra -Wpedantic -Wno-unused-parameter -Werror)
endfunction()
add_subdirectory(examples)
END
must cmake -S . -B out -DCMAKE_PREFIX_PATH="$scratch/prefix"
must cmake --build out --parallel "$(getconf _NPROCESSORS_ONLN)"

for source in examples/*.c examples/games/*/; do
    name=$(basename -- "$source" .c)
    NEO_TICKS=30 must "out/examples/$name/$name"
    ! grep -qE 'neo: (warning|error)' log || fault "$name complained."
done

for name in swarm template; do
    NEO_REPLAY=$(find examples -path "*/$name/*.replay") must "out/examples/$name/$name"
done

# These two rely on collisions and jumps that have since been mended, and the error must say so.
for name in breakout platformer; do
    ! NEO_REPLAY=examples/games/$name/playthrough.replay "out/examples/$name/$name" >log 2>&1 || fault "$name replays again."
    grep -q 'diverged at tick.*earlier release.*To renew it' log || fault "The recording of $name was not read."
done

# test_stored_input and test_stored_save open these.
must diff -r tests/compat/format-1 "$root/tests/compat/format-1"
