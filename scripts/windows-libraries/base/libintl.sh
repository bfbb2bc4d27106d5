cp "$recipes/base/libintl.h" "$prefix/include"
archive intl "$recipes/base/libintl.c"
