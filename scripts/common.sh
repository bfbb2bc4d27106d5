# Shared by the scripts beside it, which source it. It also suits macOS, which has Bash 3.2 and BSD's tools.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# packages_of GROUP... prints the groups' packages, one on each line.
packages_of() {
    local groups packages group
    while read -r groups packages; do
        for group in "$@"; do
            # shellcheck disable=SC2086
            if [[ ,$groups, == *,$group,* ]]; then printf '%s\n' $packages; fi
        done
    done <"$root/scripts/packages.txt" | sort -u
}

# need GROUP... installs whatever is missing of the groups, where there is apt.
# shellcheck disable=SC2086
need() {
    local wanted missing as_root=
    wanted=$(packages_of "$@")
    if ! command -v apt-get >/dev/null; then
        needed_elsewhere=$(xargs <<<"$wanted")
        return
    fi
    missing=$(comm -23 <(echo "$wanted") <(
        dpkg-query -W -f '${db:Status-Status} ${Package}\n' $wanted 2>/dev/null | sed -n 's/^installed //p' | sort -u
    ) | xargs)
    [[ -n $missing ]] || return 0

    echo "Installing the missing packages: $missing" >&2
    if (($(id -u) != 0)); then
        as_root=sudo
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install $missing" >&2
            exit 1
        fi
    fi
    # One unreachable source in the user's list makes the update fail, and need not stop the install.
    $as_root apt-get update -qq >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing >&2
}

# unpack_packages FOLDER puts the files of the group `unpacked` there, and runs none of their scripts.
unpack_packages() {
    [[ ! -d $1/usr ]] && command -v apt-get >/dev/null || return 0
    mkdir -p "$1"
    (cd "$1" && packages_of unpacked | xargs apt-get download -qq && for file in ./*.deb; do dpkg -x "$file" .; done) >&2 ||
        echo "Could not fetch $(packages_of unpacked): the tests that need it are skipped." >&2
}

# configure FOLDER [CMAKE OPTION...] sets up a build folder, unless that has been done with the same options.
# It is a unity build, which cmake/Unity.cmake explains.
configure() {
    local folder=$1
    shift
    [[ -f $folder/options && $(<"$folder/options") == "$*" ]] && return
    if ! cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_UNITY_BUILD=ON "$@" >/dev/null; then
        if [[ -n ${needed_elsewhere-} ]]; then
            echo "Starwake needs your system's counterparts of these Debian packages: $needed_elsewhere" >&2
        fi
        exit 1
    fi
    echo "$*" >"$folder/options"
}

# build FOLDER [TARGET...] keeps standard output free for what is then run, and is silent with nothing to do.
build() {
    (cd "$1" && ninja -j "$cores" "${@:2}") 2>&1 | without_lines '^ninja: no work|Re-checking globbed' >&2
}

# without_lines PATTERN passes on each line that does not match, as soon as it comes.
without_lines() {
    grep --line-buffered -avE "$1" || (($? == 1))
}

# compare_replay FILE PROGRAM COMMAND... fails unless both verify the replay, and say the same of it.
compare_replay() {
    local expected found
    expected=$("$2" verify "$1")
    found=$("${@:3}" verify "$1" | tr -d '\r')
    echo "$1: $found"
    [[ $found == "$expected" ]] || { echo "but $2 gives: $expected" >&2 && return 1; }
}

# compare_replays PROGRAM COMMAND... does so for every kept replay, on all cores, the largest first.
compare_replays() (
    cd "$root"
    # PROGRAM may be scripts/play, which must not build twice at once.
    "$1" --version
    export -f compare_replay
    # shellcheck disable=SC2011
    ls -S tests/replays/*.replay | xargs -P "$cores" -I {} bash -eo pipefail -c 'compare_replay "$@"' bash {} "$@"
)
