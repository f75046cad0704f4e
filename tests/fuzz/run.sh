#!/usr/bin/env bash
# Builds the fuzz targets with clang and the sanitizers, and runs each in turn: tests/fuzz/run.sh [SECONDS] [TARGET...]
#
# Each runs for a minute unless SECONDS is given; with 0 it only tries the inputs that it has. Its log, the inputs that
# it has grown and any that fail stay in the build folder, under fuzz/TARGET. A later run goes on from those.
set -euo pipefail
# shellcheck source=src/cmake/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../src/cmake/setup.sh"

seconds=60
if [[ ${1:-} =~ ^[0-9]+$ ]]; then
    seconds=$((10#$1))
    shift
fi

run_target() {
    local work=$neo_build/fuzz/$1 words=$neo_root/tests/fuzz/words/$1.dict
    local options=(-timeout=10 -max_len=12288 -print_final_stats=1 "-artifact_prefix=$work/")
    if ((seconds)); then options+=("-max_total_time=$seconds"); else options+=(-runs=0); fi
    [[ ! -f $words ]] || options+=("-dict=$words")
    mkdir -p -- "$work/corpus"
    if TMPDIR=${TMPDIR:-$work} "$neo_build/tests/fuzz/fuzz_$1" "${options[@]}" "$work/corpus" \
        "$neo_root/tests/fuzz/seeds/$1" >"$work/log" 2>&1; then
        echo "$1: $(grep '^Done ' "$work/log")"
    else
        tail -n 60 -- "$work/log" >&2
        echo "$1: failed; see $work/log"
        return 1
    fi
}

known=$(ls -- "$neo_root/tests/fuzz/seeds")
for name in "$@"; do
    grep -qxF -- "$name" <<<"$known" || neo_fail "There is no fuzz target named \"$name\". There are:"$'\n'"$known"
done

# shellcheck disable=SC2086 # one name a word
(($#)) || set -- $known

export CC=${CC:-clang}
if neo_has_program apt-get && [[ $CC == clang ]]; then
    neo_apt_install clang libclang-rt-dev llvm
fi
neo_require core add-ons
neo_configure build-fuzz -DNEO_BUILD_FUZZERS=ON -DNEO_SANITIZE=ON -DCMAKE_C_FLAGS=-fsanitize=fuzzer-no-link \
    -DNEO_BUILD_TESTS=OFF -DNEO_BUILD_EXAMPLES=OFF
neo_compile RelWithDebInfo --target neo_fuzzers

failed=0
for name in "$@"; do
    run_target "$name" || failed=1
done
exit "$failed"
