# Some mirrors lack this package's .diff.gz, so the upstream archive is taken alone. APT checks its hash.
source_apt source --only-source --tar-only "$package"
mkdir "$source"
tar -xf pixman_*.orig.tar.gz -C "$source" --strip-components 1
keep_license "$(echo pixman_*.orig.tar.gz | sed 's/pixman_\(.*\)\.orig.*/\1/')" "$source/COPYING"
with_meson -D{gtk,libpng,tests,openmp}=disabled
