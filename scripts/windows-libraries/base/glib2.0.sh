unpack
optimization=1
# Meson's own search for a static libintl insists on libiconv, which this one does not need.
sed -i "s/dependency('intl', required: false)/cc.find_library('intl')/" meson.build
without_folders fuzzing
with_meson -Dtests=false -D{nls,libelf,glib_debug}=disabled
