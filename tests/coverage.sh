#!/usr/bin/env bash
# Runs the tests with gcc's line counters, prints the coverage of each file of src/, and fails if the whole is under 90%.
# The lines that were never run are marked in coverage/index.html, in the build folder.
set -euo pipefail
# shellcheck source=src/cmake/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../src/cmake/setup.sh"

neo_require core add-ons opengl tests fonts coverage
CC=gcc CXX=g++ neo_configure build-coverage -DCMAKE_BUILD_TYPE=None -DNEO_BUILD_TESTS=ON -DNEO_BUILD_EXAMPLES=OFF \
    -DCMAKE_C_FLAGS=--coverage -DCMAKE_CXX_FLAGS=--coverage
neo_compile None
find "$neo_build" -name '*.gcda' -delete
ctest --test-dir "$neo_build" --output-on-failure --no-tests=error --parallel "$(neo_core_count)" >&2
mkdir -p -- "$neo_build/coverage"
gcovr --root "$neo_root" --filter "$neo_root/src/" -j "$(neo_core_count)" --txt --print-summary --fail-under-line 90 \
    --html-details "$neo_build/coverage/index.html" "$neo_build/src"
