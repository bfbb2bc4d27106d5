unpack
with_cmake . -DFMT_{DOC,TEST}=OFF
