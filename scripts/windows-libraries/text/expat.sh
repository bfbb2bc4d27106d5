unpack
optimization=1
# Debian's security patches test this for the value 1.
sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat/expat_config.h.cmake
with_cmake expat -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF -DEXPAT_SHARED_LIBS=OFF
amend expat Cflags -DXML_STATIC
