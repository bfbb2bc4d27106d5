unpack
# Vorbis, FLAC and MP3 are decoded by code that comes with it.
cflags+=" -DBUILDING_STATIC"
with_cmake . -DSDL2MIXER_{VENDORED,SAMPLES,DEPS_SHARED,OPUS_SHARED,MIDI,FLAC_LIBFLAC,MOD_MODPLUG}=OFF \
    -DSDL2MIXER_{OPUS,MOD,MOD_XMP}=ON -DCMAKE_C_FLAGS="$cflags"
describe SDL2_mixer "sdl2 opusfile libxmp" -lSDL2_mixer
