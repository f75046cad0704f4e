# shellcheck shell=bash disable=SC2154 # ports.sh sets the variables
# 64-bit ARM Linux: the games replay under QEMU, linked against Debian's own arm64 libraries. Those are unpacked in a
# folder, so the system needs no added architecture, and QEMU is called by name, so it needs no binfmt entry.

neo_apt_install gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user

sysroot=$build/sysroot
if [[ ! -d $sysroot ]]; then
    echo "Unpacking the arm64 libraries"
    rm -rf -- "$build/apt" "$sysroot.part"
    quietly neo_apt_open "$build/apt" 'deb [arch=arm64]' -o APT::Architecture=arm64 -o APT::Architectures=arm64
    # This apt knows of nothing that is installed, so it fetches all that they depend on.
    quietly neo_apt install --yes --download-only --no-install-recommends libc6-dev libsdl2-dev libsdl2-image-dev \
        libsdl2-ttf-dev libfribidi-dev libutf8proc-dev libvorbis-dev libopusfile-dev libflac-dev libmpg123-dev libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev libphysfs-dev
    for package in "$build"/apt/cache/archives/*.deb; do dpkg-deb --extract "$package" "$sysroot.part"; done
    # An absolute link would lead to this machine's own library.
    while read -r link; do
        ln -sfnr -- "$sysroot.part$(readlink -- "$link")" "$link"
    done < <(find "$sysroot.part" -type l -lname '/*')
    mv -- "$sysroot.part" "$sysroot"
    rm -rf -- "$build/apt"
fi

echo "Building the games"
export PKG_CONFIG_SYSROOT_DIR=$sysroot PKG_CONFIG_LIBDIR=$sysroot/usr/lib/aarch64-linux-gnu/pkgconfig:$sysroot/usr/share/pkgconfig
quietly cmake -S "$neo_root" -B "$build/neo" -G Ninja -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_SYSROOT="$sysroot" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER \
    -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}"=ONLY" -DCMAKE_BUILD_TYPE=Release -DNEO_BUILD_TESTS=OFF \
    -DNEO_INSTALL=OFF -DNEO_WARNINGS_AS_ERRORS=ON
quietly cmake --build "$build/neo" --target "${games[@]}" neo_zip

emulate() { qemu-aarch64 -L "$sysroot" "$@"; }
replay_games emulate ""
