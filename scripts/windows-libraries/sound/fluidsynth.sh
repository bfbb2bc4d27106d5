unpack
# Only the synthesiser is wanted: SDL2_mixer takes its samples.
with_cmake . -Denable-{dsound,wasapi,waveout,winmidi,sdl2,network,ipv6,readline,openmp,ladspa,aufile}=OFF \
    -Denable-{libsndfile,libinstpatch,dbus,jack,pipewire,pulseaudio,oss}=OFF \
    -DPKG_CONFIG_ARGN=--static -DCMAKE_C_STANDARD_LIBRARIES="$(PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --static --libs glib-2.0)"
describe fluidsynth glib-2.0 -lfluidsynth
