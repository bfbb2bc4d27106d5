unpack
optimization=1
with_cmake . -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,LZMA}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
# Its own pkg-config file names CMake targets as libraries.
describe libzip zlib "-lzip -lbz2 -ladvapi32" -DZIP_STATIC
