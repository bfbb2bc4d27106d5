# Debian's source package of zlib lacks its Windows files, but Debian builds it for MinGW itself.
# Only the static library is copied, so that the linker cannot choose the DLL.
cp /usr/$host/lib/libz.a "$prefix/lib"
cp /usr/$host/include/{zlib,zconf}.h "$prefix/include"
sed "s|/usr/$host|$prefix|" /usr/$host/lib/pkgconfig/zlib.pc >"$prefix/lib/pkgconfig/zlib.pc"
cp /usr/share/doc/libz-mingw-w64-dev/copyright "$prefix/licenses/zlib.txt"
