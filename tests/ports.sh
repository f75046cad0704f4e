#!/usr/bin/env bash
# Builds every game for another platform, and really runs it: tests/ports.sh web|windows|arm64|linux. The first three
# replay the games' playthroughs with their hashes checked, and all but arm64 try the template's package. They are written
# for Debian 12, and install what is missing, apart from Emscripten.
#
#   NEO_BUILD_DIR      the build folder, in place of build-PORT; screenshots are left in its screenshots/
#   NEO_DEPENDENCIES   where the dependencies are unpacked and built
set -euo pipefail
# shellcheck source=src/cmake/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../src/cmake/setup.sh"
# shellcheck source=src/cmake/dependencies/private_apt.sh
source "$neo_root/src/cmake/dependencies/private_apt.sh"

[[ $# == 1 && $1 =~ ^(web|windows|arm64|linux)$ ]] || neo_fail "Usage: tests/ports.sh web|windows|arm64|linux"
port=$1
mkdir -p -- "${NEO_BUILD_DIR:=$neo_root/build-$port}/screenshots"
build=$(CDPATH='' cd -- "$NEO_BUILD_DIR" && pwd)
games=()
for list in "$neo_root"/examples/games/*/CMakeLists.txt; do games+=("$(basename -- "$(dirname -- "$list")")"); done
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(neo_core_count)}

# quietly COMMAND...: shows its output only if it fails.
quietly() { "$@" >"$build/last.log" 2>&1 || neo_fail "$(tail -n 100 -- "$build/last.log")"$'\n'"This failed: $*"; }

# replay_games RUNNER SUFFIX: plays each game's playthrough, as built in $build/neo, by the function RUNNER. Then it spoils
# one hash of the first, to show that they are checked.
replay_games() {
    local game said
    for game in "${games[@]}"; do
        echo "Replaying $game"
        NEO_HEADLESS=1 NEO_REPLAY=$neo_root/examples/games/$game/playthrough.replay \
            quietly "$1" "$build/neo/examples/$game/$game$2"
        ! grep -E 'neo: (warning|error)' "$build/last.log" || neo_fail "$game complained."
    done
    sed -E 's/^(100 hash [0-9]+) .*/\1 00000000/' "$neo_root/examples/games/${games[0]}/playthrough.replay" >"$build/spoilt.replay"
    said=$(NEO_HEADLESS=1 NEO_REPLAY=$build/spoilt.replay "$1" "$build/neo/examples/${games[0]}/${games[0]}$2" 2>&1) &&
        neo_fail "A replay with a spoilt hash passed."
    [[ $said == *'diverged at tick 100'* ]] || neo_fail "A spoilt hash was not named: $said"
}

# package_template TARGET [PREFIX]: builds that target of a copy of the template, as its README says to, and unpacks the zip
# in $build/unpacked. It uses the libneo that is installed in PREFIX, or else this checkout. The copy's path has a space in
# it, and an asset's name is not ASCII, as with people's own.
package_template() {
    local project="$build/my game" notice
    echo "Packaging the template"
    mkdir -p -- "$project"
    cp -Rp -- "$neo_root/examples/template/." "$project"
    echo text >"$project/assets/Zoë's @ 日本.txt"
    [[ ${2:-} ]] || ln -sfn -- "$neo_root" "$project/libneo"
    quietly cmake -S "$project" -B "$project/build" -G Ninja -DCMAKE_PREFIX_PATH="${2:-}"
    LC_ALL=C quietly cmake --build "$project/build" --target "$1"
    rm -rf -- "$build/unpacked"
    LC_ALL=C.UTF-8 quietly unzip "$project/build/my_game-$port.zip" -d "$build/unpacked"
    [[ $port == web || -f "$build/unpacked/my_game/assets/Zoë's @ 日本.txt" ]] || neo_fail "The zip lacks an asset."
    for notice in libneo $(sed -n 's/^\([^#|]*\)|.*/\1/p' "$neo_root/src/cmake/dependencies/sources.txt"); do
        grep -rqi --include "$notice.txt" 'copyright\|(C)' "$build/unpacked" || neo_fail "The zip has no notice for $notice."
    done
}

neo_require core
neo_apt_install ninja-build g++ dpkg-dev unzip
# shellcheck source=/dev/null
source "$neo_root/tests/ports/$port.sh"
echo "The $port port passed."
