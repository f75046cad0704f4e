# shellcheck shell=bash disable=SC2154 # ports.sh sets the variables
# The package for Linux: it plays in a real window where no SDL can be loaded. It is made with an installed libneo, as the
# other ports' are with a checkout.

neo_require add-ons
neo_apt_install binutils
# shellcheck source=tests/ports/display.sh
source "$neo_root/tests/ports/display.sh"

echo "Installing libneo"
quietly cmake -S "$neo_root" -B "$build/neo" -G Ninja -DCMAKE_BUILD_TYPE=None -DNEO_BUILD_TESTS=OFF -DNEO_BUILD_EXAMPLES=OFF
quietly cmake --build "$build/neo"
quietly cmake --install "$build/neo" --prefix "$build/prefix"
package_template package "$build/prefix"
game=$build/unpacked/my_game/my_game

! readelf --dynamic "$game" | grep NEEDED | grep -vE '\[(libc|libm|ld-linux[^.]*)\.so' ||
    neo_fail "The game needs more than the C library."

# The loader lists all that the game loads later too.
play_template env LD_DEBUG=files LD_DEBUG_OUTPUT="$build/unpacked/loaded" "$game"
kill "$player"
wait "$player" || neo_fail "The game did not end cleanly."
grep -q 'file=libX11' "$build"/unpacked/loaded.* || neo_fail "The loader listed nothing."
! grep -E 'file=lib(SDL|freetype|harfbuzz|jansson|physfs)' "$build"/unpacked/loaded.* || neo_fail "The game loaded the system's."
