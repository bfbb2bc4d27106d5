unpack
optimization=1
with_cmake . -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
amend libpcre2-8 Cflags -DPCRE2_STATIC
