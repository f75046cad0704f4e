#!/usr/bin/env bash
# Installs what is missing, then builds and runs the tests: tests/run.sh [arguments for ctest]. No display is needed.
set -euo pipefail
# shellcheck source=src/cmake/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../src/cmake/setup.sh"

neo_require core add-ons opengl tests fonts
export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
neo_configure build-tests -DNEO_BUILD_TESTS=ON -DNEO_BUILD_EXAMPLES=ON
neo_compile RelWithDebInfo
exec ctest --test-dir "$neo_build" --build-config RelWithDebInfo --output-on-failure --no-tests=error \
    --parallel "${CTEST_PARALLEL_LEVEL:-$(neo_core_count)}" "$@"
