# shellcheck shell=bash disable=SC2154 # ports.sh sets the variables
# The package for Linux: it plays in a real window where no SDL can be loaded. It is made with an installed libneo, as the
# other ports' are with a checkout.

neo_require add-ons
neo_apt_install xvfb xauth xdotool imagemagick binutils

echo "Installing libneo"
quietly cmake -S "$neo_root" -B "$build/neo" -G Ninja -DCMAKE_BUILD_TYPE=None -DNEO_BUILD_TESTS=OFF -DNEO_BUILD_EXAMPLES=OFF
quietly cmake --build "$build/neo"
quietly cmake --install "$build/neo" --prefix "$build/prefix"
package_template package "$build/prefix"
game=$build/unpacked/my_game/my_game

! readelf --dynamic "$game" | grep NEEDED | grep -vE '\[(libc|libm|ld-linux[^.]*)\.so' ||
    neo_fail "The game needs more than the C library."

# It is started from elsewhere, with variables that would end it at once if it obeyed them. The loader lists all that it
# loads later too. The hero walks off the spot where it starts.
play() {
    local pid window
    LD_DEBUG=files LD_DEBUG_OUTPUT=$build/unpacked/loaded NEO_HEADLESS=1 NEO_TICKS=1 NEO_RECORD=$build/unpacked/recorded \
        "$game" &
    pid=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Coin rush$') || return
    hero_pixels() {
        import -window "$window" "$build/screenshots/package.png" &&
            convert "$build/screenshots/package.png" -crop 40x40+380+220 -fuzz 12% -fill black +opaque '#f58a3c' \
                -fill white +opaque black -format '%[fx:round(mean * w * h)]' info:
    }
    for _ in {1..100}; do (($(hero_pixels) > 100)) && break; done
    (($(hero_pixels) > 100)) || return
    xdotool windowfocus "$window" keydown Right
    for _ in {1..100}; do (($(hero_pixels) < 20)) && break; done
    (($(hero_pixels) < 20)) && kill "$pid" && wait "$pid"
}
export -f play
echo "Playing it"
(cd / && game=$game build=$build quietly xvfb-run --auto-servernum --server-args '-screen 0 1024x768x24' bash -c play)
! grep 'neo: ' "$build/last.log" || neo_fail "The game complained."
[[ ! -e $build/unpacked/recorded ]] || neo_fail "The game obeyed NEO_RECORD."
grep -q 'file=libX11' "$build"/unpacked/loaded.* || neo_fail "The loader listed nothing."
! grep -E 'file=lib(SDL|freetype|harfbuzz|jansson|physfs)' "$build"/unpacked/loaded.* || neo_fail "The game loaded the system's."
