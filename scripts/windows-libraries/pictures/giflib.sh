unpack
archive gif {d,e}gif_lib.c gifalloc.c gif_{err,font,hash}.c openbsd-reallocarray.c quantize.c
cp gif_lib.h "$prefix/include"
describe libgif "" -lgif
