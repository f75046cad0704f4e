# shellcheck shell=bash disable=SC2154 # ports.sh sets the variables
# 64-bit Windows: everything is built by MinGW-w64 with warnings as errors, and run by Wine on a virtual display.

neo_require opengl tests
neo_apt_install gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 wine wine64 xvfb xauth xdotool imagemagick
toolchain=$neo_root/src/cmake/windows.cmake

if [[ ! -d $build/cmocka ]]; then
    echo "Building cmocka"
    rm -rf -- "$build/apt"
    quietly neo_apt_open "$build/apt" deb-src
    quietly neo_apt_unpack cmocka "$build/apt/cmocka"
    quietly cmake -S "$build/apt/cmocka" -B "$build/apt/build" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DWITH_EXAMPLES=OFF
    quietly cmake --build "$build/apt/build"
    quietly cmake --install "$build/apt/build" --prefix "$build/apt/prefix"
    ln -s libcmocka.dll.a "$build/apt/prefix/lib/cmocka.dll.a" # the name that its package file gives
    mv -- "$build/apt/prefix" "$build/cmocka"
    rm -rf -- "$build/apt"
fi
