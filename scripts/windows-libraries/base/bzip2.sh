unpack
archive bz2 {blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
cp bzlib.h "$prefix/include"
