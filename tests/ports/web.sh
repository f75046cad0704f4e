# shellcheck shell=bash disable=SC2154 # ports.sh sets the variables
# The web: the games, the gallery and the template's package, in headless Chromium. web.mjs has the checks.

neo_has_program emcmake || neo_fail "Emscripten 4 is needed, and emcmake is not on the PATH."
neo_has_program chromium || neo_apt_install chromium
neo_has_program npm || neo_apt_install nodejs npm
neo_apt_install python3 fonts-dejavu-core
[[ -d $build/node_modules/playwright-core ]] || quietly npm install --prefix "$build" --no-save playwright-core@1

echo "Building the games"
quietly emcmake cmake -S "$neo_root" -B "$build/neo" -G Ninja -DCMAKE_BUILD_TYPE=Release -DNEO_BUILD_TESTS=ON \
    -DNEO_WARNINGS_AS_ERRORS=ON
quietly cmake --build "$build/neo" --target "${games[@]}" web_probe web_probe_cpp
for game in "${games[@]}"; do cp -- "$neo_root/examples/games/$game/playthrough.replay" "$build/neo/examples/$game"; done

package_template package-web
rm -rf -- "$build/neo/examples/package"
cp -R -- "$build/unpacked" "$build/neo/examples/package"

size=$(for file in "$build"/neo/examples/breakout/breakout.*; do gzip -c -- "$file"; done | wc -c)
echo "Breakout is $size bytes, gzipped"
((size <= 500000)) || neo_fail "That is over 500 kB."

# The server is the one that users get, which sends no special headers.
exec 3< <(NEO_BUILD_DIR=$build/neo exec "$neo_root/examples/run.sh" --web "${games[0]}" 2>"$build/server.log")
server=$!
trap 'kill "$server"' EXIT
read -r _ address _ <&3 || neo_fail "$(cat -- "$build/server.log")"$'\n'"examples/run.sh --web did not start."

NODE_PATH=$build/node_modules SITE=${address%/*/*} BUILD=$build GAMES=${games[*]} CHROMIUM=$(command -v chromium) \
    node --test-reporter=spec "$neo_root/tests/ports/web.mjs"
