unpack
# This file includes all of the library, and compiles in a fraction of the time that Meson's build takes.
$host-g++-posix -O1 "$cflags" -Wa,-mbig-obj -fno-exceptions -fno-rtti -DHAVE_{FREETYPE,GDI} \
    -DHAVE_FT_{GET_VAR_BLEND_COORDINATES,SET_VAR_BLEND_COORDINATES,DONE_MM_VAR,GET_TRANSFORM} \
    -I"$prefix/include/freetype2" -c src/harfbuzz.cc
rm -f "$prefix/lib/libharfbuzz.a"
$host-ar rcs "$prefix/lib/libharfbuzz.a" harfbuzz.o
install -D -t "$prefix/include/harfbuzz" -m 644 src/hb*.h
describe harfbuzz freetype2 "-lharfbuzz -lgdi32 -lstdc++" "-I$prefix/include/harfbuzz"
