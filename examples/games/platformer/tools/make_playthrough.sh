#!/bin/sh
# Makes playthrough.replay again, as any change to the rules or the levels needs. Its argument is a build folder, with
# the tests. A search writes the input, which may take a minute, and the game adds the hashes as it plays that back.
set -eu
build=$(cd "${1:?Usage: $0 BUILD_FOLDER}" && pwd)
game=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --build "$build" --target platformer make_platformer_playthrough
XDG_DATA_HOME=$scratch "$build/tests/games/make_platformer_playthrough" >"$scratch/input.replay"
NEO_HEADLESS=1 NEO_REPLAY=$scratch/input.replay NEO_RECORD=$scratch/hashed.replay \
    "$build/examples/platformer/platformer"
sed '1a\
# From the title through all three levels to the ending. tools/make_playthrough.sh made it.' \
    "$scratch/hashed.replay" >"$game/playthrough.replay"
