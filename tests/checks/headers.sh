#!/usr/bin/env bash
# Every public header compiles alone, as C11 and as C++, under gcc and clang, and none but neo/sdl.h includes SDL.
# C++14 is what clang 14 takes when a game names no standard.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../../include"

compilers=('gcc -xc -std=c11' 'clang -xc -std=c11' 'g++ -xc++ -std=c++17' 'clang++ -xc++ -std=c++14')
read -ra sdl_flags <<<"$(pkg-config --cflags sdl2)"
failed=0

fault() {
    echo "$*" >&2
    failed=1
}

# Twice, to try the include guard. The typedef is there because C forbids an empty file.
use_of() { printf '#include <%s>\n#include <%s>\ntypedef int not_empty;\n' "$1" "$1"; }

for header in neo/*.h; do
    for compiler in "${compilers[@]}"; do
        read -ra compile <<<"$compiler -I. -Wall -Wextra -Wpedantic -Werror"
        if ! dependencies=$(use_of "$header" | "${compile[@]}" "${sdl_flags[@]}" -fsyntax-only -MD -MF - -); then
            fault "$header does not compile alone with $compiler"
        elif [[ $header != neo/sdl.h && $dependencies == */SDL* ]]; then
            fault "$header includes SDL with $compiler"
        fi
    done
done
exit "$failed"
