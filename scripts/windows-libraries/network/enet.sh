unpack
with_autotools
amend libenet Libs "-lws2_32 -lwinmm"
