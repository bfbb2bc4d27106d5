unpack
# SDL's own resampler distorts.
with_cmake . -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_LIBSAMPLERATE=ON -DSDL_LIBSAMPLERATE_SHARED=OFF
# The program has its own entry point, and SDL leaves the resampler out of its list.
sed -i -e 's/-Dmain=SDL_main\|-lmingw32 -mwindows -lSDL2main//g' -e '/^Libs:/s/$/ -lsamplerate/' "$prefix/lib/pkgconfig/sdl2.pc"
