#!/usr/bin/env bash
# Fills a folder with the sources of libneo's dependencies: fetch.sh FOLDER. On Debian it unpacks the system's source
# packages, and elsewhere it names the releases to unpack there. It leaves alone those that are there already.
set -euo pipefail
here=$(CDPATH='' cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=src/cmake/dependencies/private_apt.sh
source "$here/private_apt.sh"

mkdir -p -- "${1:?usage: fetch.sh FOLDER}"
folder=$(CDPATH='' cd -- "$1" && pwd)

missing() {
    local name rest
    while IFS='|' read -r name rest; do
        [[ $name == '#'* || -d $folder/$name ]] || echo "$name|$rest"
    done <"$here/sources.txt"
}

[[ -n $(missing) ]] || exit 0
if command -v apt-get >/dev/null && command -v dpkg-source >/dev/null; then
    lists=$(mktemp -d)
    trap 'rm -rf -- "$lists"' EXIT
    if neo_apt_open "$lists" deb-src; then
        while IFS='|' read -r name package _; do
            neo_apt_unpack "$package" "$folder/$name" </dev/null || break
        done <<<"$(missing)"
    fi
fi

[[ -n $(missing) ]] || exit 0
{
    echo "Unpack each of these releases so that its files lie directly in the folder that is named:"
    missing | while IFS='|' read -r name _ release page _; do echo "    $name $release, from $page, in $folder/$name"; done
    echo "On Debian, with its package dpkg-dev and a network, this script does that for you."
} >&2
exit 1
