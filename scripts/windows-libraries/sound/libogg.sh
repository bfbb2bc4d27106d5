unpack
with_cmake . -DINSTALL_DOCS=OFF
