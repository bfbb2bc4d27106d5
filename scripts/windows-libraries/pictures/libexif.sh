unpack
optimization=1
autoreconf --install --force
run_configure --disable-{nls,docs}
make -j "$cores" -C libexif install
cp libexif.pc "$prefix/lib/pkgconfig"
