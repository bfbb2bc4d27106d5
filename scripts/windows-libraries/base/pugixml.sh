unpack
with_cmake .
