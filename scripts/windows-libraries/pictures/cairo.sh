unpack
optimization=1
# This patch is for Debian's shared library, and breaks a static one.
patch -p1 -R <debian/patches/03_export-symbols.patch
GTKDOCIZE=true autoreconf --install --force
run_configure --enable-{ft,fc,win32,png,gobject,pdf,ps,svg} --disable-{xlib,xcb,script,interpreter,trace} \
    CPPFLAGS="-DCAIRO_WIN32_STATIC_BUILD -I$prefix/include" LDFLAGS="-L$prefix/lib" LIBS=-lssp \
    ax_cv_c_float_words_bigendian=no
make -j "$cores" -C src install
make -j "$cores" -C util/cairo-gobject install
amend cairo Cflags -DCAIRO_WIN32_STATIC_BUILD
# It is built with _FORTIFY_SOURCE, whose checks MinGW keeps in a library.
amend cairo Libs -lssp
