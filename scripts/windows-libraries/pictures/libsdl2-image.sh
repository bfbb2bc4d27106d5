unpack
with_cmake . -DSDL2IMAGE_{VENDORED,SAMPLES,DEPS_SHARED,BACKEND_STB}=OFF -DSDL2IMAGE_{PNG,JPG,GIF,WEBP}=ON
describe SDL2_image "sdl2 libpng libjpeg libwebp" -lSDL2_image
