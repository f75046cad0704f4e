#!/usr/bin/env bash
# A game outside the checkout builds and runs by every way of getting libneo, from C and from C++.
# Usage: package.sh BUILD_FOLDER, in which the core and the add-ons have been built.
set -euo pipefail

build=$(cd -- "${1:?usage: package.sh BUILD_FOLDER}" && pwd)
root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
user=$root/tests/checks/user
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
log=$scratch/log
export XDG_DATA_HOME=$scratch/data-home CMAKE_BUILD_PARALLEL_LEVEL
CMAKE_BUILD_PARALLEL_LEVEL=$(getconf _NPROCESSORS_ONLN)

fault() {
    cat -- "$log" >&2
    echo "$*" >&2
    exit 1
}

quietly() { "$@" >"$log" 2>&1; }
must() { quietly "$@" || fault "This failed: $*"; }
configure() { quietly cmake -S "$user" -B "$(mktemp -d -p "$scratch")" "$@"; }

# with_cmake LANGUAGE ARGUMENT...: leaves the build folder in $out.
with_cmake() {
    out=$(mktemp -d -p "$scratch")
    must cmake -S "$user" -B "$out" -DLANGUAGE="$1" "${@:2}"
    must cmake --build "$out"
    must ctest --test-dir "$out" --output-on-failure --no-tests=error
}

# with_pkg_config PREFIX COMPILER LANGUAGE
with_pkg_config() {
    local flags found
    found=$(dirname -- "$(find "$1" -name neo.pc)")
    read -ra flags <<<"$(PKG_CONFIG_PATH=$found pkg-config --cflags --libs neo)"
    must "$2" -x "$3" "$user/game.c" -x none -o "$scratch/game" "${flags[@]}"
    NEO_HEADLESS=1 NEO_REPLAY=$user/walk.replay must "$scratch/game"
    read -ra flags <<<"$(PKG_CONFIG_PATH=$found pkg-config --cflags --libs neo-audio neo-data neo-zip)"
    must "$2" -x "$3" "$user/game.c" -x none -o "$scratch/game" -DUSES_ADD_ONS "${flags[@]}"
    NEO_HEADLESS=1 NEO_REPLAY=$user/walk.replay must "$scratch/game"
}

use_prefix() {
    echo "From $1"
    ! grep -rlF -e "$root" -e "$build" -e "$scratch" --include '*.cmake' --include '*.pc' "$2" >"$log" ||
        fault "These name a folder that a user would not have."
    with_cmake C -DWAY=installed -DCMAKE_PREFIX_PATH="$2" -DSHARED_ENGINE=ON
    with_cmake CXX -DWAY=installed -DCMAKE_PREFIX_PATH="$2"
    with_pkg_config "$2" cc c
    with_pkg_config "$2" c++ c++
}

use_moved_prefix() {
    must cmake --install "$build" --prefix "$scratch/first"
    mv -- "$scratch/first" "$scratch/prefix"
    use_prefix "a prefix that has been moved" "$scratch/prefix"
}

use_packages() {
    must cpack --config "$build/CPackConfig.cmake" -B "$scratch/packages"
    mkdir -- "$scratch/tar"
    must tar -xzf "$scratch"/packages/*.tar.gz -C "$scratch/tar" --strip-components 1
    use_prefix "the .tar.gz" "$scratch/tar"
    must apt-get install --simulate "$scratch"/packages/*.deb
    must dpkg-deb --extract "$scratch"/packages/*.deb "$scratch/deb"
    use_prefix "the .deb" "$scratch/deb/usr"
}

miss_a_component() {
    local add_on found=(-DLANGUAGE=C -DWAY=installed -DCMAKE_PREFIX_PATH="$scratch/prefix")
    # pkg-config is left with only the core's own packages.
    mkdir -- "$scratch/core-packages"
    cp -- "$(pkg-config --path fribidi)" "$(pkg-config --path libutf8proc)" "$scratch/core-packages"
    local -x PKG_CONFIG_LIBDIR=$scratch/core-packages
    for add_on in data zip; do
        ! configure "${found[@]}" -DADD_ONS="audio;$add_on" || fault "A missing component was found."
        grep -q "neo::$add_on is not available" "$log" || fault "The missing component was not named."
    done
    configure "${found[@]}" -DADD_ONS= || fault "The core was not found without the add-ons' packages."
}

use_as_subproject() {
    echo "By $1"
    with_cmake "$2" -DWAY="$1" -DLIBNEO="$3" -DSHARED_ENGINE=ON
    ! grep '"command":.*bystander' "$out/compile_commands.json" | grep -E ' -[WfODgI]| -std' >"$log" ||
        fault "libneo changed its parent's flags."
    ! grep '"command":.*user/game.c' "$out/compile_commands.json" | grep -E ' -[WOg]' >"$log" ||
        fault "libneo's own flags reached the game."
    ! grep -E '"file":.*/(tests|examples)/' "$out/compile_commands.json" | grep -vF "$user" >"$log" ||
        fault "libneo built its tests or examples."
    must cmake --install "$out" --prefix "$scratch/parent"
    [[ ! -e $scratch/parent ]] || fault "libneo joined its parent's install."
}

# The system's SDL packages in a prefix that has only their archives.
make_static_sdl() {
    local prefix=$scratch/static-sdl libdir
    libdir=$(pkg-config --variable libdir sdl2)
    mkdir -p -- "$prefix/bin" "$prefix${libdir#/usr}/cmake"
    ln -s -- /usr/include "$prefix/include"
    ln -s -- "$libdir"/libSDL2*.a "$prefix${libdir#/usr}"
    cp -R -- "$libdir"/cmake/SDL2* "$prefix${libdir#/usr}/cmake"
}

require_static_sdl() {
    ! readelf --dynamic "$out"/*game | grep 'NEEDED.*libSDL2' >"$log" || fault "A game loads a shared SDL."
}

use_other_sdl() {
    local found=(-DWAY="$1" -DLIBNEO="$root") no_packages=(-DCMAKE_DISABLE_FIND_PACKAGE_SDL2{,_image,_ttf}"=ON")
    echo "With static SDL packages, $1"
    with_cmake C "${found[@]}" -DCMAKE_PREFIX_PATH="$scratch/prefix;$scratch/static-sdl"
    require_static_sdl
    echo "With the project's own SDL, $1"
    found+=(-DCMAKE_PREFIX_PATH="$scratch/prefix" -DNEO_INSTALL=ON)
    with_cmake C "${found[@]}" "${no_packages[@]}" -DOWN_SDL=shared
    with_cmake C "${found[@]}" "${no_packages[@]}" -DOWN_SDL=static
    require_static_sdl
}

# Of the files as they are now, committed or not.
make_repository() {
    mkdir -- "$scratch/repository"
    cp -R -- "$root"/{CMakeLists.txt,LICENSE,README.md,docs,examples,include,src,tests} "$scratch/repository"
    must git -C "$scratch/repository" init --initial-branch main
    must git -C "$scratch/repository" add .
    must git -C "$scratch/repository" -c user.name=libneo -c user.email= commit --message Snapshot
}

use_template() {
    echo "The template"
    local copy="$scratch/my game"
    cp -R -- "$scratch/prefix/share/doc/neo/examples/template" "$copy"
    must cmake -G 'Unix Makefiles' -S "$copy" -B "$copy/build" -DCMAKE_PREFIX_PATH="$scratch/prefix"
    must cmake --build "$copy/build"
    must ctest --test-dir "$copy/build" --output-on-failure --no-tests=error
    sed -i 's/speed = 260/speed = 261/' "$copy/main.c"
    must cmake --build "$copy/build"
    # A limit that is left in the shell must not end the test before the divergence.
    ! NEO_TICKS=1 quietly ctest --test-dir "$copy/build" --output-on-failure || fault "A changed game passed its replay."
    grep -q 'diverged at tick 0:' "$log" || fault "The divergence was not named."
}

export PACK=$scratch/pack.zip
(cd -- "$user" && cmake -E tar cf "$PACK" --format=zip walk.replay)
use_moved_prefix
use_packages
miss_a_component
use_template
make_static_sdl
use_other_sdl installed
use_other_sdl add_subdirectory
make_repository
use_as_subproject add_subdirectory C "$root"
use_as_subproject add_subdirectory CXX "$root"
use_as_subproject FetchContent C "file://$scratch/repository"
use_as_subproject FetchContent CXX "file://$scratch/repository"
