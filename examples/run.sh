#!/usr/bin/env bash
# Installs what is missing, then builds and runs one example: examples/run.sh [NAME]. Breakout is the default.
set -euo pipefail
# shellcheck source=src/cmake/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../src/cmake/setup.sh"

example_names() {
    local path
    shopt -s nullglob
    for path in "$neo_root"/examples/games/*/CMakeLists.txt; do basename "$(dirname "$path")"; done
    for path in "$neo_root"/examples/*.c; do basename "$path" .c; done
    echo template
}

usage() {
    echo "Usage: examples/run.sh [NAME]"
    echo "The examples are:"
    example_names | sed 's/^/    /'
}

has_display() {
    case $(uname) in
    Darwin | MINGW* | MSYS* | CYGWIN*) return 0 ;;
    *) [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-} ]] ;;
    esac
}

# Nobody can close a window that is not there, so the run has to end by itself.
run_headless() {
    export NEO_HEADLESS=1 NEO_TICKS=${NEO_TICKS:-180} NEO_SCREENSHOT=${NEO_SCREENSHOT:-$neo_build/$name.png}
    echo "$1, so $name runs headless for $NEO_TICKS ticks (60 are a second of play)."
    "$program"
    echo "Saved a screenshot of the last frame: $NEO_SCREENSHOT"
}

name=${1:-breakout}
if [[ $name == -h || $name == --help ]]; then
    usage
    exit
fi
(($# <= 1)) || neo_fail "$(usage)"
grep -qxF -- "$name" <<<"$(example_names)" || neo_fail "There is no example named \"$name\"."$'\n'"$(usage)"

neo_require core add-ons
neo_configure build-examples -DNEO_BUILD_EXAMPLES=ON -DNEO_BUILD_TESTS=OFF
neo_compile RelWithDebInfo --target "$name"
program=$neo_build/examples/$name/$name

if [[ ${NEO_HEADLESS:-} == 1 ]]; then
    run_headless "NEO_HEADLESS is set"
elif has_display; then
    exec "$program"
else
    run_headless "There is no display"
fi
