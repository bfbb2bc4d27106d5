# The compiler's own libraries are linked in too.
cp /usr/share/doc/mingw-w64-common/copyright "$prefix/licenses/mingw-w64.txt"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$prefix/licenses/gcc.txt"
# Debian's copyright files refer to these texts without quoting them.
mkdir -p "$prefix/licenses/common-licenses"
for file in /usr/share/common-licenses/*; do cp "$file" "$prefix/licenses/common-licenses/${file##*/}.txt"; done
