# These are the instruments that Debian's SDL2_mixer plays MIDI with.
install -D -m 644 /usr/share/sounds/sf2/TimGM6mb.sf2 "$prefix/share/TimGM6mb.sf2"
keep_license "$(dpkg-query -W -f '${Version}' "$package")" "/usr/share/doc/$package/copyright"
