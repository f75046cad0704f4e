# shellcheck shell=bash
# An apt with lists and a cache of its own, for source packages and other architectures. It needs no root, and changes
# nothing on the system.

# neo_apt_open FOLDER TYPE: makes one in the folder, over the system's own archives. TYPE is "deb-src", or such as
# "deb [arch=arm64]". Afterwards neo_apt runs it.
neo_apt_open() {
    local folder=$1 archives
    # shellcheck disable=SC2016 # these are apt's own placeholders
    archives=$(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
        grep -E " $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)(-updates|-security)? (main|universe)\$" | sort -u -k 2)
    mkdir -p -- "$folder"/{lists/partial,cache/archives/partial,none}
    : >"$folder/status"
    while read -r archive; do echo "$2 $archive"; done <<<"$archives" >"$folder/sources.list"
    neo_apt_options=(-qq -o "Dir::Etc::SourceList=$folder/sources.list" -o "Dir::Etc::SourceParts=$folder/none"
        -o "Dir::State=$folder" -o "Dir::State::status=$folder/status" -o "Dir::Cache=$folder/cache"
        -o "APT::Sandbox::User=$(id -un)" -o APT::Update::Error-Mode=any "${@:3}")
    neo_apt update
}

neo_apt() { apt-get "${neo_apt_options[@]}" "$@"; }

# neo_apt_unpack PACKAGE FOLDER: unpacks a source package, with Debian's patches. The folder appears only when it is whole.
# A mirror may list a version before it has the files, and then the one before is taken.
neo_apt_unpack() {
    local work version
    work=$(mktemp -d "$2.XXXXXX")
    for version in $(apt-cache "${neo_apt_options[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
        echo "Unpacking $1 $version" >&2
        (cd -- "$work" && neo_apt source --download-only "$1=$version" &&
            dpkg-source --no-check --extract ./*.dsc unpacked) >/dev/null && mv -- "$work/unpacked" "$2" && break
    done
    rm -rf -- "$work"
    [[ -d $2 ]]
}
