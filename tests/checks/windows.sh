#!/usr/bin/env bash
# The code that only Windows compiles passes clang-tidy, against MinGW-w64's headers. tests/ports.sh builds and runs it.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.."

# SDL's and cmocka's headers are this system's, with SDL's configuration switched off.
flags=(--target=x86_64-w64-mingw32 -isystem /usr/share/mingw-w64/include -std=c11 -Iinclude -Isrc -Itests/support
    -isystem "$(pkg-config --variable=includedir sdl2)/SDL2" -idirafter "/usr/include/$(cc -print-multiarch)"
    -idirafter /usr/include -DSDL_MAIN_HANDLED= -DSDL_config_h_ -DHAVE_STDINT_H -DSTDC_HEADERS -include SDL_platform.h)
grep -rlZE --include '*.c' '#if(def |.*defined\()_WIN32|<windows.h>' src tests |
    xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -I{} clang-tidy --quiet {} -- "${flags[@]}" 2>&1 |
    sed -E '/^[0-9]+ warnings? generated\.$/d'
