unpack
optimization=1
without_folders bin test
with_meson -Ddocs=false
