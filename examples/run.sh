#!/usr/bin/env bash
# Installs what is missing, then builds and runs one example: examples/run.sh [NAME]. Breakout is the default.
# With --web it builds all of them, or that one, with Emscripten, and serves them on localhost.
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
    echo "Usage: examples/run.sh [--web] [NAME]"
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

serve_gallery() {
    neo_has_program emcmake ||
        neo_fail "This needs Emscripten 4, and emcmake is not on the PATH. See https://emscripten.org/docs/getting_started/downloads.html"
    neo_require web
    ! neo_has_program apt-get || neo_apt_install dpkg-dev # which unpacks the dependencies
    neo_cmake=(emcmake cmake)
    neo_configure build-web-examples -DNEO_BUILD_EXAMPLES=ON -DCMAKE_BUILD_TYPE=Release
    neo_compile Release --target "${1:-all}"
    exec python3 -B "$neo_root/examples/gallery.py" "$neo_build/examples" "$@"
}

is_for_web=
if [[ ${1:-} == --web ]]; then
    is_for_web=1
    shift
fi
name=${1:-breakout}
if [[ $name == -h || $name == --help ]]; then
    usage
    exit
fi
(($# <= 1)) || neo_fail "$(usage)"
grep -qxF -- "$name" <<<"$(example_names)" || neo_fail "There is no example named \"$name\"."$'\n'"$(usage)"
[[ $name != dialogue ]] || neo_require fonts
[[ -z $is_for_web ]] || serve_gallery "$@"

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
