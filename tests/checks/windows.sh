#!/usr/bin/env bash
# The Windows branch of src/platform/fs/os.h compiles and passes clang-tidy, against MinGW-w64's headers. Nothing is run.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.."

# SDL's headers are this system's, with its configuration switched off.
flags=(--target=x86_64-w64-mingw32 -isystem /usr/share/mingw-w64/include -std=c11 -Iinclude -Isrc -Wall -Wextra
    -Wpedantic -Wconversion -Wshadow -Wmissing-prototypes -Werror
    -isystem "$(pkg-config --variable=includedir sdl2)/SDL2" -idirafter "/usr/include/$(cc -print-multiarch)"
    -DSDL_config_h_ -DHAVE_STDINT_H -DSTDC_HEADERS -include SDL_platform.h)
clang "${flags[@]}" -fsyntax-only src/base/*.c src/base/*/*.c src/platform/fs/*.c
clang-tidy --quiet src/platform/fs/os_windows.c -- "${flags[@]}"
