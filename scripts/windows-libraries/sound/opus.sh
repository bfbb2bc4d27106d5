unpack
optimization=1
run_configure --disable-{doc,extra-programs}
make -j "$cores" install
# Its stack protector needs a library of its own.
amend opus Libs -lssp
