#!/usr/bin/env bash
# The software rasteriser's NEON and wasm SIMD kernels give the same bits as the others. The first run under QEMU, and the
# second under Node.js. test_kernels covers this machine's own.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.."

folder=$(mktemp -d)
trap 'rm -rf -- "$folder"' EXIT
build=(-std=c11 -O2 -Wall -Wextra -Wconversion -Wshadow -Werror -Iinclude -Isrc src/gfx/software/kernels_*.c tests/gfx/kernel_trial.c
    tests/gfx/kernels_elsewhere.c)

aarch64-linux-gnu-gcc "${build[@]}" -static -o "$folder/neon"
qemu-aarch64 "$folder/neon" NEON

clang --target=wasm32-wasi -msimd128 "${build[@]}" -o "$folder/simd.wasm"
node --no-warnings --experimental-wasi-unstable-preview1 - "$folder/simd.wasm" <<'END'
const wasi = new (require('wasi').WASI)({version: 'preview1', args: ['kernels', 'wasm SIMD'], returnOnExit: true});
WebAssembly.instantiate(require('fs').readFileSync(process.argv[2]), {wasi_snapshot_preview1: wasi.wasiImport})
    .then(({instance}) => process.exit(wasi.start(instance)));
END

for set in neon:aarch64-linux-gnu wasm:wasm32-wasi; do
    clang-tidy --quiet "src/gfx/software/kernels_${set%:*}.c" -- --target="${set#*:}" -msimd128 -Qunused-arguments -std=c11 -Iinclude -Isrc
done
