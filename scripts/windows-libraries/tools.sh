# What the recipes are written with. A recipe is given $package, and the folders $source and $objects.

source "$root/scripts/private-apt.sh"

work=$root/build-windows
export STARWAKE_WINDOWS_PREFIX=${STARWAKE_WINDOWS_PREFIX:-$work/prefix}
prefix=$STARWAKE_WINDOWS_PREFIX
cross=(--toolchain "$root/cmake/mingw.cmake" -DCMAKE_BUILD_TYPE=Release)

# The compiler and the flag are those of cmake/mingw.cmake.
host=x86_64-w64-mingw32
cc=$host-gcc-posix
cflags=-Wa,-muse-unaligned-vector-move
# A recipe lowers this to 1 where the library's speed does not matter.
optimization=2

# Runs apt-get on the system's repositories as sources.
source_apt() {
    private_apt "$work" -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null "$@"
}

# keep_license VERSION FILE puts the licence in the zip, under the name and version of its source package.
keep_license() {
    { printf 'Debian source package: %s %s\n\n' "$package" "$1" && cat "$2"; } >"$prefix/licenses/$package.txt"
}

# Downloads the source, applies Debian's patches, and enters it.
unpack() {
    source_apt source --only-source --download-only "$package"
    dpkg-source -q -x ./*.dsc "$source"
    cd "$source"
    keep_license "$(dpkg-parsechangelog -S Version)" debian/copyright
}

# with_cmake FOLDER [OPTION...] takes the project from that folder of the source.
with_cmake() {
    cmake -S "$source/$1" -B "$objects" -G Ninja "${cross[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_C_FLAGS_RELEASE="-O$optimization -DNDEBUG" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    ninja -C "$objects" -j "$cores" install
}

# with_meson [OPTION...]
with_meson() {
    printf '%s\n' '[constants]' "prefix = '$prefix'" >"$objects/prefix.ini"
    meson setup "$objects" "$source" --cross-file "$objects/prefix.ini" --cross-file "$root/cmake/mingw.ini" \
        --prefix "$prefix" --libdir lib --default-library static --prefer-static --wrap-mode nodownload \
        -Ddebug=false -Doptimization="$optimization" "$@"
    # Meson names some libraries by their paths, which CMake would put ahead of the code that needs them.
    sed -i -E 's|/[^ ]*/lib([^ /]+)\.a\b|-l\1|g' "$objects"/meson-private/*.pc
    ninja -C "$objects" -j "$cores" install
}

# without_folders FOLDER... leaves out the parts of a Meson project that it has no option for.
without_folders() {
    for folder in "$@"; do sed -i "/^ *subdir('$folder')/d" meson.build; done
}

# run_configure [OPTION...] configures an Autotools project, and enters $objects.
run_configure() {
    cd "$objects"
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG="pkg-config --static" \
        "$source/configure" --host=$host --prefix="$prefix" --disable-shared --disable-dependency-tracking \
        CC=$cc CXX=$host-g++-posix CFLAGS="-O$optimization $cflags" "$@"
}

# with_autotools [OPTION...]
with_autotools() {
    autoreconf --install --force "$source"
    run_configure "$@"
    make -j "$cores" install
}

# archive NAME FILE... compiles the files with $cc into libNAME.a.
archive() {
    $cc "-O$optimization" "$cflags" -c "${@:2}"
    rm -f "$prefix/lib/lib$1.a"
    $host-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe NAME REQUIRES LIBS [CFLAGS] writes the pkg-config file of a library that installs none.
describe() {
    local version
    version=$(dpkg-parsechangelog -l "$source/debian/changelog" -S Version)
    printf '%s\n' "Name: $1" "Description: $1" "Version: ${version%%[-+]*}" "Requires: $2" \
        "Libs: -L$prefix/lib $3" "Cflags: -I$prefix/include ${4-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# amend NAME FIELD TEXT adds what static linking needs to a field of a pkg-config file.
amend() {
    sed -i "/^$2:/s|\$| $3|" "$prefix/lib/pkgconfig/$1.pc"
}
