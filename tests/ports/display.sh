# shellcheck shell=bash disable=SC2154 # ports.sh sets the variables
# Starts a virtual display for the rest of the script, and plays games in real windows on it.

neo_apt_install xvfb xdotool imagemagick
exec 3< <(exec Xvfb -displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset 2>"$build/display.log")
read -r display <&3 || neo_fail "$(cat -- "$build/display.log")"$'\n'"Xvfb did not start."
started=("$!")
trap 'kill "${started[@]}" 2>/dev/null || true' EXIT
export DISPLAY=:$display
unset WAYLAND_DISPLAY

# eventually WHAT COMMAND...: tries the command until it succeeds, for up to a minute.
eventually() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || neo_fail "This never came true: $what"
        sleep 0.1
    done
}

# find_window TITLE: sets $window.
find_window() { window=$(xdotool search --onlyvisible --limit 1 --name "^$1\$"); }

screenshot() { import -window "$window" "$build/screenshots/$1.png"; }

hero_is() {
    local pixels
    screenshot package
    pixels=$(convert "$build/screenshots/package.png" -crop 40x40+380+220 -fuzz 12% -fill black +opaque '#f58a3c' \
        -fill white +opaque black -format '%[fx:round(mean * w * h)]' info:)
    if [[ $1 == there ]]; then ((pixels > 100)); else ((pixels < 20)); fi
}

# play_template COMMAND...: starts the template's package from another folder, with variables that would end it at once if it
# obeyed them, and walks the hero off the spot where it starts. The game is left running as $player.
play_template() {
    echo "Playing it"
    (cd / && NEO_HEADLESS=1 NEO_TICKS=1 NEO_RECORD=$build/unpacked/recorded exec "$@") >"$build/played.log" 2>&1 &
    player=$!
    started+=("$player")
    eventually "the game opens its window" find_window 'Coin rush'
    eventually "the hero is drawn" hero_is there
    xdotool windowfocus --sync "$window" keydown Right
    eventually "the hero walks" hero_is gone
    xdotool keyup Right
    ! grep 'neo: ' "$build/played.log" || neo_fail "The game complained."
    [[ ! -e $build/unpacked/recorded ]] || neo_fail "The game obeyed NEO_RECORD."
}
