unpack
# It builds only in its own folder.
objects=$source
run_configure --enable-static --disable-{depackers,prowizard} CFLAGS="-O1 $cflags -DBUILDING_STATIC"
make -j "$cores" install
