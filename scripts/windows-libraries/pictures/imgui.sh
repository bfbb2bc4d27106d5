unpack
# It brings its own copies of three of stb's headers, whose licence stands at the end of each.
sed -n '/^This software is available under 2 licenses/,/^\*\//p' imstb_truetype.h | sed '$d' >"$prefix/licenses/stb.txt"
cc=$host-g++-posix
archive imgui -I. imgui{,_draw,_tables,_widgets}.cpp misc/cpp/imgui_stdlib.cpp
install -D -t "$prefix/include/imgui" -m 644 im*.h misc/cpp/imgui_stdlib.h
describe imgui "" "-limgui -limm32" "-I$prefix/include/imgui"
