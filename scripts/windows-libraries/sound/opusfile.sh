unpack
archive opusfile -Iinclude -I"$prefix"/include{,/opus} src/{info,internal,opusfile,stream}.c
cp include/opusfile.h "$prefix/include/opus"
describe opusfile "ogg opus" -lopusfile
