# shellcheck shell=bash disable=SC2154 # ports.sh sets the variables
# 64-bit Windows: everything is built by MinGW-w64 with warnings as errors, and run by Wine on a virtual display.

neo_require opengl tests fonts
neo_apt_install gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 wine wine64
toolchain=$neo_root/src/cmake/windows.cmake

if [[ ! -d $build/cmocka ]]; then
    echo "Building cmocka"
    rm -rf -- "$build/apt"
    quietly neo_apt_open "$build/apt" deb-src
    quietly neo_apt_unpack cmocka "$build/apt/cmocka"
    quietly cmake -S "$build/apt/cmocka" -B "$build/apt/build" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DWITH_EXAMPLES=OFF -DCMAKE_SHARED_LINKER_FLAGS=-static-libgcc
    quietly cmake --build "$build/apt/build"
    quietly cmake --install "$build/apt/build" --prefix "$build/apt/prefix"
    ln -s libcmocka.dll.a "$build/apt/prefix/lib/cmocka.dll.a" # the name that its package file gives
    mv -- "$build/apt/prefix" "$build/cmocka"
    rm -rf -- "$build/apt"
fi

echo "Building the library, the games and the suites"
quietly cmake -S "$neo_root" -B "$build/neo" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_EXE_LINKER_FLAGS='-s -static' -DNEO_BUILD_TESTS=ON \
    -DNEO_WARNINGS_AS_ERRORS=ON -Dcmocka_DIR="$build/cmocka/lib/cmake/cmocka"
quietly cmake --build "$build/neo"

# Games often include windows.h first, and its macros must not spoil a header.
for compiler in 'gcc -xc -std=c11' 'g++ -xc++ -std=c++17'; do
    read -ra compile <<<"x86_64-w64-mingw32-$compiler -Wall -Wextra -Wpedantic -Werror -fsyntax-only"
    printf '#include <%s>\n' windows.h neo/{neo,audio,data}.h | quietly "${compile[@]}" -I "$neo_root/include" -
done

# shellcheck source=tests/ports/display.sh
source "$neo_root/tests/ports/display.sh"
# A Wine of its own, which offers to install nothing and adds nothing to the desktop's menus. Its server stays up, since
# starting one takes seconds.
export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LIBGL_ALWAYS_SOFTWARE=1
export LC_ALL=C.UTF-8 # or Wine cannot name files outside ASCII
mkdir -p -- "$WINEPREFIX"
trap 'wineserver --kill; kill "${started[@]}" 2>/dev/null || true' EXIT
wineserver --persistent
quietly wineboot --init
# Wine's desktop lives as long as any window does, and ctest would wait for it if a suite had started it.
wine notepad >/dev/null 2>&1 &
eventually "Wine opens a window" find_window '.*Notepad'
xdotool windowmove "$window" 1270 790
app_data=$(winepath --unix "$(wine cmd /c 'echo %APPDATA%' | tr -d '\r')")

echo "Running the suites"
WINEPATH=$build/cmocka/bin quietly ctest --test-dir "$build/neo" --output-on-failure --no-tests=error \
    --parallel "$CMAKE_BUILD_PARALLEL_LEVEL" --exclude-regex '^example_'
grep 'tests passed' "$build/last.log"
sed -n 's/^\[  SKIPPED \] \([a-z]\)/Skipped under Wine: \1/p' "$build/neo/Testing/Temporary/LastTest.log" | sort -u

replay_games wine .exe

has_picture() {
    screenshot "$1"
    (($(identify -format %k "$build/screenshots/$1.png") > 16))
}

close_window() {
    quietly wine taskkill /im "$1"
    wait "$player" || neo_fail "$1 did not end cleanly."
}

for renderer in opengl software; do
    echo "Playing Breakout in a window, on $renderer"
    NEO_RENDERER=$renderer wine "$build/neo/examples/breakout/breakout.exe" >"$build/played.log" 2>&1 &
    player=$!
    eventually "Breakout opens its window" find_window Breakout
    eventually "Breakout draws" has_picture "breakout-$renderer"
    close_window breakout.exe
    ! grep -E 'neo: (warning|error)' "$build/played.log" || neo_fail "Breakout complained."
done

# The game fails before it has a window of its own, so the only one is the box. The second run keeps the first one's log.
for missing in first second; do
    NEO_REPLAY=$missing.replay wine "$build/neo/examples/breakout/breakout.exe" 2>/dev/null &
    player=$!
    eventually "a box shows the error" find_window Breakout
    eventually "the box is drawn" has_picture error-box
    xdotool windowfocus --sync "$window" key Return
    ! wait "$player" || neo_fail "A game that failed reported success."
done
grep -q 'error: .*second.replay' "$app_data/breakout/log.txt" || neo_fail "The log file lacks the error."
grep -q 'error: .*first.replay' "$app_data/breakout/log.previous.txt" || neo_fail "The log of the run before is lost."

package_template package-windows
game=$build/unpacked/my_game/my_game.exe
x86_64-w64-mingw32-objdump --private-headers "$game" >"$build/headers.txt"
grep -q 'Subsystem.*Windows GUI' "$build/headers.txt" || neo_fail "The game would open a console."
# 14 is RT_GROUP_ICON.
grep -q 'Entry: ID: 0x00000e' "$build/headers.txt" || neo_fail "The game has no icon."
! grep 'DLL Name' "$build/headers.txt" |
    grep -viE ': (kernel32|user32|gdi32|advapi32|shell32|ole32|oleaut32|imm32|winmm|version|setupapi|msvcrt)\.dll' ||
    neo_fail "The game needs a DLL that is not Windows' own."
play_template wine "$game"
close_window my_game.exe

for name in 'what?.txt' aux.txt Coin.png; do
    touch -- "$build/my game/assets/$name"
    said=$(cmake --build "$build/my game/build" --target package-windows 2>&1) && said=
    rm -- "$build/my game/assets/$name"
    [[ $said == *Windows*"assets/$name"* ]] || neo_fail "The asset $name, which Windows cannot have, was not refused: $said"
done
