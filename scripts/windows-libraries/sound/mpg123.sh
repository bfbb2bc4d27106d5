unpack
optimization=1
run_configure --disable-{network,modules,largefile} --with-{cpu=generic_fpu,audio=dummy}
make -j "$cores" src/libmpg123/libmpg123.la
cp src/libmpg123/.libs/libmpg123.a "$prefix/lib"
cp src/libmpg123/mpg123.h "$source/src/libmpg123/fmt123.h" "$prefix/include"
describe libmpg123 "" "-lmpg123 -lshlwapi"
