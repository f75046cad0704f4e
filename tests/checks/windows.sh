#!/usr/bin/env bash
# The Windows branch of src/platform/fs/os.h compiles and passes clang-tidy, against MinGW-w64's headers. Nothing is run.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.."

flags=(--target=x86_64-w64-mingw32 -isystem /usr/share/mingw-w64/include -std=c11 -Iinclude -Isrc -Wall -Wextra
    -Wpedantic -Wconversion -Wshadow -Wmissing-prototypes -Werror)
clang "${flags[@]}" -fsyntax-only src/base/*.c src/base/*/*.c src/platform/fs/{os_*,folder,letter_case}.c
clang-tidy --quiet src/platform/fs/{os_windows,folder}.c -- "${flags[@]}"
