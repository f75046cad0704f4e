# shellcheck shell=bash
# What the run.sh scripts share: installing what is missing, configuring and building. Source it from bash 3.2 or later.
#
#   NEO_BUILD_DIR    the build folder, in place of one under the checkout
#   NEO_CMAKE_ARGS   more arguments for configuring, separated by spaces
#
# Progress goes to stderr, so that stdout holds only what the program that was asked for prints.

neo_root=$(CDPATH='' cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)

# group | a command that succeeds if it is there | apt | dnf | pacman | brew | vcpkg
# shellcheck disable=SC2016 # each command is expanded when it is run
neo_requirements='
core|neo_has_program ${CC:-cc}|gcc libc6-dev|gcc|gcc||
core|neo_has_program make|make|make|make||
core|neo_has_program cmake|cmake|cmake|cmake|cmake|
core|neo_has_program pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf|pkgconf
core|pkg-config --exists sdl2|libsdl2-dev|SDL2-devel|sdl2-compat|sdl2|sdl2
core|pkg-config --exists SDL2_image|libsdl2-image-dev|SDL2_image-devel|sdl2_image|sdl2_image|sdl2-image[libjpeg-turbo]
core|pkg-config --exists SDL2_ttf|libsdl2-ttf-dev|SDL2_ttf-devel|sdl2_ttf|sdl2_ttf|sdl2-ttf
core|pkg-config --exists fribidi|libfribidi-dev|fribidi-devel|fribidi|fribidi|fribidi
core|pkg-config --exists libutf8proc|libutf8proc-dev|utf8proc-devel|libutf8proc|utf8proc|utf8proc
add-ons|pkg-config --exists vorbisfile|libvorbis-dev|libvorbis-devel|libvorbis|libvorbis|libvorbis
add-ons|pkg-config --exists opusfile|libopusfile-dev|opusfile-devel|opusfile|opusfile|opusfile
add-ons|pkg-config --exists flac|libflac-dev|flac-devel|flac|flac|libflac
add-ons|pkg-config --exists libmpg123|libmpg123-dev|mpg123-devel|mpg123|mpg123|mpg123
add-ons|pkg-config --exists libopenmpt|libopenmpt-dev|libopenmpt-devel|libopenmpt|libopenmpt|libopenmpt
add-ons|pkg-config --exists fluidsynth|libfluidsynth-dev|fluidsynth-devel|fluidsynth|fluid-synth|fluidsynth
add-ons|pkg-config --exists jansson|libjansson-dev|jansson-devel|jansson|jansson|jansson
add-ons|pkg-config --exists expat|libexpat1-dev|expat-devel|expat|expat|expat
add-ons|pkg-config --exists zlib|zlib1g-dev|zlib-devel|zlib|zlib|zlib
add-ons|pkg-config --exists libzstd|libzstd-dev|libzstd-devel|zstd|zstd|zstd
add-ons|pkg-config --exists physfs|libphysfs-dev|physfs-devel|physfs|physfs|physfs
web|neo_has_program make|make|make|make||
web|neo_has_program cmake|cmake|cmake|cmake|cmake|
opengl|neo_has_software_opengl|libegl1 libegl-mesa0 libgl1 libgles2 libgl1-mesa-dri|mesa-libEGL mesa-libGL libglvnd-gles mesa-dri-drivers|mesa||
tests|neo_has_program ${CXX:-c++}|g++|gcc-c++|gcc||
tests|neo_has_program ninja|ninja-build|ninja-build|ninja|ninja|
tests|pkg-config --exists cmocka|libcmocka-dev|libcmocka-devel|cmocka|cmocka|cmocka
fonts|neo_has_font DejaVuSans.ttf|fonts-dejavu-core|dejavu-sans-fonts|ttf-dejavu|font-dejavu|
fonts|neo_has_font VL-PGothic-Regular.ttf|fonts-vlgothic|vl-pgothic-fonts|||
coverage|neo_has_program gcovr|gcovr|gcovr|gcovr|gcovr|
'

neo_say() { printf '%s\n' "$*" >&2; }

neo_fail() {
    neo_say "$@"
    exit 1
}

neo_has_program() { command -v "$1" >/dev/null; }

neo_has_font() {
    [[ -n $(find /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts -name "$1" 2>/dev/null) ]]
}

neo_has_library() {
    compgen -G "/usr/lib*/$1" >/dev/null || compgen -G "/usr/lib/*/$1" >/dev/null
}

# SDL's offscreen driver reaches Mesa through EGL. There is nothing to install for it outside Linux.
neo_has_software_opengl() {
    [[ $(uname) == Linux ]] || return 0
    neo_has_library libEGL.so.1 && neo_has_library libEGL_mesa.so.0 && neo_has_library libGL.so.1 &&
        neo_has_library libGLESv2.so.2 &&
        { neo_has_library dri/swrast_dri.so || neo_has_library 'libgallium*.so'; }
}

# Prints the lines of the table that belong to the given groups and are not met.
neo_unmet_requirements() {
    local group probe packages
    while IFS='|' read -r group probe packages; do
        if [[ -n $group && " $* " == *" $group "* ]] && ! eval "$probe" 2>/dev/null; then
            printf '%s\n' "$packages"
        fi
    done <<<"$neo_requirements"
}

# neo_column N LINES: the packages for one package manager, on one line.
neo_column() { cut -d '|' -f "$1" <<<"$2" | sort -u | xargs; }

neo_apt_has() { [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]; }

# Installs those of the given Debian packages that are missing.
neo_apt_install() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    for package in "$@"; do
        neo_apt_has "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if [[ $(id -u) == 0 ]]; then
        neo_say "Installing with apt: ${missing[*]}"
    elif neo_has_program sudo; then
        neo_say "Installing with sudo and apt: ${missing[*]}"
        apt=(sudo "${apt[@]}")
    else
        neo_fail "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}"
    fi
    # One broken source fails the update, though the packages may well be in another.
    "${apt[@]}" update >&2 || neo_say "The package lists could not all be updated."
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 ||
        neo_fail "Could not install: ${missing[*]}"
}

neo_name_packages() {
    local command packages column=2
    neo_say "Some of what libneo needs was not found. Install it with one of:"
    for command in 'sudo dnf install' 'sudo pacman -S' 'brew install' 'vcpkg install'; do
        packages=$(neo_column "$column" "$1")
        column=$((column + 1))
        [[ -z $packages ]] || neo_say "    $command $packages"
    done
}

# neo_require GROUP...: core, add-ons, web, opengl, tests, fonts or coverage.
neo_require() {
    local unmet packages
    unmet=$(neo_unmet_requirements "$@")
    [[ -n $unmet ]] || return 0
    if neo_has_program apt-get && neo_has_program dpkg-query; then
        read -ra packages <<<"$(neo_column 1 "$unmet")"
        neo_apt_install "${packages[@]}"
    else
        neo_name_packages "$unmet"
        neo_has_program cmake || exit 1
        neo_say "Going on, in case CMake finds it somewhere else."
    fi
}

neo_core_count() { getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2; }

neo_cmake=(cmake)

# neo_configure FOLDER [cmake arguments]: sets neo_build to the absolute build folder.
neo_configure() {
    local extra
    neo_build=${NEO_BUILD_DIR:-$neo_root/$1}
    shift
    mkdir -p -- "$neo_build"
    neo_build=$(CDPATH='' cd -- "$neo_build" && pwd)
    read -ra extra <<<"${NEO_CMAKE_ARGS:-}"
    "${neo_cmake[@]}" -S "$neo_root" -B "$neo_build" "$@" ${extra[@]+"${extra[@]}"} >&2
}

# neo_compile CONFIGURATION [arguments for cmake --build]
neo_compile() {
    cmake --build "$neo_build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(neo_core_count)}" --config "$@" >&2
}
