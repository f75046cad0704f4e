#!/usr/bin/env bash
# Builds the benchmarks for release and runs them: tests/bench/run.sh [--check] [NAME...]
#
# Each prints one tab-separated line: its name, libneo's milliseconds, the peer's, and peer / libneo. Higher is better.
# The times are CPU time, and the best of several turns.
# With --check nothing is timed: small scenes only show that both sides give the same result.
set -euo pipefail
# shellcheck source=src/cmake/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../src/cmake/setup.sh"

check_only=false
if [[ ${1:-} == --check ]]; then
    check_only=true
    shift
fi

# Only the line of figures stays on stdout. Debian's Chipmunk, for one, says there that its assertions are on.
only_figures() { awk -F '\t' 'NF == 4 { print; next } { print "# " $0 | "cat >&2" }'; }

run_benchmark() {
    if $check_only; then
        "$bench" check-small "$1" >/dev/null && echo "$1: both sides agree"
    else
        # Two processes, because Mesa decides once in each whether it rasterises.
        "$bench" check "$1" >/dev/null && "$bench" time "$1" | only_figures
    fi
}

neo_require core opengl
neo_configure build-bench -DCMAKE_BUILD_TYPE=Release -DNEO_BUILD_BENCHMARKS=ON -DNEO_BUILD_TESTS=OFF \
    -DNEO_BUILD_EXAMPLES=OFF
neo_compile Release --target neo_bench
bench=$neo_build/tests/bench/neo_bench

known=$("$bench" list)
for name in "$@"; do
    grep -qxF -- "$name" <<<"$known" || neo_fail "There is no benchmark named \"$name\". There are:"$'\n'"$known"
done

# shellcheck disable=SC2086 # one name a word
(($#)) || set -- $known

readonly skipped=77
failed=0
for name in "$@"; do
    run_benchmark "$name" || (($? == skipped)) || failed=1
done
exit "$failed"
