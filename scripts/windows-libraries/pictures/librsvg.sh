# This needs no other library until the game is linked, so it can be built beside them.
unpack
for name in CAIRO{,_GOBJECT,_PDF,_PNG,_PS,_SVG} {GDK_PIXBUF,GIO,GLIB,GOBJECT}{,_2_0} PANGO{,CAIRO,FT2} \
    FONTCONFIG FREETYPE2 HARFBUZZ LIBXML2; do
    export "SYSTEM_DEPS_${name}_NO_PKG_CONFIG=1" "SYSTEM_DEPS_${name}_LIB=m"
done

# Debian strips files from the vendored crates, and with them winapi's import libraries. MinGW's serve.
sed -i 's/"files":{[^}]*}/"files":{}/' vendor/*/.cargo-checksum.json
mkdir -p vendor/{js,web,windows}-sys/src
touch vendor/{js,web}-sys/src/lib.rs
cp "$recipes/pictures/windows-sys.rs" vendor/windows-sys/src/lib.rs
export WINAPI_NO_BUNDLED_LIBRARIES=1

# Debian's Rust is the one that has the standard library for Windows, whatever else is on the PATH.
export RUSTC=/usr/bin/rustc CARGO_HOME=$objects/home CARGO_PROFILE_RELEASE_{OPT_LEVEL=1,LTO=off}
target=x86_64-pc-windows-gnu
/usr/bin/cargo build --offline --locked --release --lib --target $target --target-dir "$objects" -j "$cores"
cp "$objects/$target/release/liblibrsvg.a" "$prefix/lib/librsvg-2.a"
install -D -t "$prefix/include/librsvg-2.0/librsvg" -m 644 include/librsvg/*.h

# The Rust bindings expect GObject in a DLL, and reach this variable through its import table.
cd "$objects"
echo 'extern void *g_param_spec_types; void *__imp_g_param_spec_types = &g_param_spec_types;' >import.c
$cc -c import.c
$host-ar rs "$prefix/lib/librsvg-2.a" import.o
describe librsvg-2.0 "gdk-pixbuf-2.0 gio-2.0 pangocairo cairo-gobject libxml-2.0" \
    "-lrsvg-2 -lws2_32 -luserenv -lbcrypt -lntdll" "-I$prefix/include/librsvg-2.0"

cd "$source/vendor"
find . -maxdepth 2 -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \) \
    -print0 | sort -z | xargs -0 tail -v -n +1 >"$prefix/licenses/librsvg-crates.txt"
# Some crates state their licence and authors only in their manifests.
sed -sn '/^\[package\]/,/^$/p' ./*/Cargo.toml >>"$prefix/licenses/librsvg-crates.txt"
cp /usr/share/doc/libstd-rust-dev-windows/copyright "$prefix/licenses/rust.txt"
