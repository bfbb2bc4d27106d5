unpack
optimization=1
without_folders utils examples tests tools
with_meson -D{fontconfig,freetype,cairo}=enabled -D{introspection,libthai,xft}=disabled
