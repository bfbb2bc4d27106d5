unpack
optimization=1
without_folders util
# The subsetter is a large part of the build, and nothing here uses it.
sed -i "/^libharfbuzz_subset = /s/hb_subset_sources/'hb-number.cc'/" src/meson.build
with_meson -D{freetype,gdi}=enabled -D{glib,gobject,cairo,chafa,icu,tests,introspection,docs}=disabled
