# These libraries are headers alone, and the same for every system.
mkdir -p "$prefix/share/cmake/tomlplusplus"
cp -ru /usr/include/{CLI,nlohmann,toml++} "$prefix/include"
cp -ru /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
echo 'add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)' \
    >"$prefix/share/cmake/tomlplusplus/tomlplusplusConfig.cmake"
for name in libcli11-dev nlohmann-json3-dev libtomlplusplus-dev; do
    cp "/usr/share/doc/$name/copyright" "$prefix/licenses/$name.txt"
done
