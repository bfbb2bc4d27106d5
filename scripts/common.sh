# Shared by the scripts beside it, which source it.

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
need() {
    local wanted missing as_root=()
    mapfile -t wanted < <(packages_of "$@")
    if ! command -v apt-get >/dev/null; then
        needed_elsewhere="${wanted[*]}"
        return
    fi
    mapfile -t missing < <(comm -23 <(printf '%s\n' "${wanted[@]}") <(
        dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null |
            sed -n 's/^installed //p' | sort -u
    ))
    ((${#missing[@]} > 0)) || return 0

    echo "Installing the missing packages: ${missing[*]}" >&2
    if (($(id -u) != 0)); then
        as_root=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
    fi
    # One unreachable source in the user's list makes the update fail, and need not stop the install.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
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
    (cd "$1" && ninja -j "$cores" "${@:2}") 2>&1 | sed -u -e '/^ninja: no work/d' -e '/Re-checking globbed/d' >&2
}
