unpack
optimization=1
without_folders po thumbnailer docs
with_meson -Dbuiltin_loaders=all -D{gio_sniffing,man,tests,installed_tests}=false -D{tiff,introspection}=disabled
