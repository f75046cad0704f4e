#!/bin/sh
# Makes playthrough.replay again, as any change to the rules or the levels needs. Its argument is a build folder, with
# the tests, whose player plays the game through. Every tenth hash is kept, to keep the file small.
set -eu
build=$(cd "${1:?Usage: $0 BUILD_FOLDER}" && pwd)
game=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --build "$build" --target make_lantern_playthrough
XDG_DATA_HOME=$scratch NEO_RECORD=$scratch/played.replay "$build/tests/games/make_lantern_playthrough"
sed -e '/^[0-9]*[1-9] hash /d' -e '1a\
# From the title to the ending, with a save and a load on the way. tools/make_playthrough.sh made it.' \
    "$scratch/played.replay" >"$game/playthrough.replay"
