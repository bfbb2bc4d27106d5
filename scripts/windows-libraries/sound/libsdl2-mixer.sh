unpack
# Vorbis and FLAC are decoded by code that comes with it. Its own MP3 decoder would leave a gap in each loop.
cflags+=" -DBUILDING_STATIC"
with_cmake . -DSDL2MIXER_{VENDORED,SAMPLES,DEPS_SHARED,OPUS_SHARED,MIDI_NATIVE,MIDI_TIMIDITY,FLAC_LIBFLAC,MOD_MODPLUG}=OFF \
    -DSDL2MIXER_{OPUS,MOD,MOD_XMP,MIDI,MIDI_FLUIDSYNTH,MP3_MPG123}=ON -DSDL2MIXER_MP3_DRMP3=OFF -DCMAKE_C_FLAGS="$cflags"
describe SDL2_mixer "sdl2 opusfile libxmp libmpg123 fluidsynth" -lSDL2_mixer
