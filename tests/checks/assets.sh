#!/usr/bin/env bash
# The copy of a game's assets that neo_add_package keeps beside it follows the originals, and never harms them.
set -euo pipefail
root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
mkdir -p -- "$scratch/my game/assets/"{deep,.git}
cd -- "$scratch/my game"

fault() {
    cat -- "$scratch/log" >&2
    echo "$*" >&2
    exit 1
}

build() { { cmake -S . -B "$1" && cmake --build "$1"; } >"$scratch/log" 2>&1; }
files_in() { find "$1" ! -type d -printf '%P\n' | LC_ALL=C sort | paste -s -d ,; }
expect() { [[ $(files_in "$1") == "$2" ]] || fault "$1 has $(files_in "$1"), and should have $2"; }

echo 'int main(void) { return 0; }' >main.c
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.20)
project(game C)
include("$root/src/cmake/game/package.cmake")
add_executable(game main.c)
add_custom_command(OUTPUT made/pack.zip COMMAND cmake -E make_directory made COMMAND cmake -E touch made/pack.zip)
neo_add_package(game ASSETS assets "\${CMAKE_BINARY_DIR}/made/pack.zip")
END
touch assets/{old.txt,'deep/é [1].txt',.git/HEAD,old.txt~,.DS_Store}
ln -s nowhere 'assets/.#old.txt'
build out || fault "The build failed."
expect out/assets '.originals,deep/é [1].txt,old.txt'
[[ $(<out/assets/.originals) -ef assets ]] || fault "The copy does not name its originals."
[[ -f out/pack.zip ]] || fault "The asset that the build makes is missing."

rm assets/old.txt
echo changed >'assets/deep/é [1].txt'
touch out/assets/mine.txt
build out || fault "The second build failed."
expect out/assets '.originals,deep/é [1].txt,mine.txt'
grep -q changed out/assets/deep/* || fault "A changed asset was not copied."

ln -s nowhere assets/lost.png
! build out || fault "A link that leads nowhere passed."
grep -q 'lost.png' "$scratch/log" || fault "The link that leads nowhere was not named."
rm assets/lost.png

originals=$(files_in assets)
build . || fault "The build in the source folder failed."
sed -i 's/ASSETS assets /ASSETS /' CMakeLists.txt
build . || fault "The second build in the source folder failed."
expect assets "$originals"
