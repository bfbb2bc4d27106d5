unpack
# Vorbis, FLAC and MP3 are decoded by code that comes with it.
cflags+=" -DBUILDING_STATIC"
with_cmake . -DSDL2MIXER_{VENDORED,SAMPLES,DEPS_SHARED,OPUS_SHARED,MIDI_NATIVE,MIDI_TIMIDITY,FLAC_LIBFLAC,MOD_MODPLUG}=OFF \
    -DSDL2MIXER_{OPUS,MOD,MOD_XMP,MIDI,MIDI_FLUIDSYNTH}=ON -DCMAKE_C_FLAGS="$cflags"
describe SDL2_mixer "sdl2 opusfile libxmp fluidsynth" -lSDL2_mixer
