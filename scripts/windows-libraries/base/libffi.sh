unpack
run_configure --disable-docs --disable-multi-os-directory
make -j "$cores" install
