find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.24 SDL2_image>=2.6 SDL2_mixer>=2.6)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo>=1.50 pangofc fontconfig)
pkg_check_modules(hwy REQUIRED IMPORTED_TARGET libhwy>=1.0)
# The kernels need vectors of a size that is known when compiling. Processors with SVE use NEON.
target_compile_definitions(PkgConfig::hwy INTERFACE
    "$<$<COMPILE_LANGUAGE:CXX>:HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)>")
pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(pictures REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 libjpeg libexif libwebpdemux)
# Only some systems give giflib a file for pkg-config.
find_package(GIF 5 REQUIRED)
target_link_libraries(PkgConfig::pictures INTERFACE GIF::GIF)
pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(network REQUIRED IMPORTED_TARGET libenet miniupnpc)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui>=1.86 imgui<1.92)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

# These are the font folders of Linux and of macOS, where Homebrew uses the user's own.
set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    /Library/Fonts $ENV{HOME}/Library/Fonts)
find_file(STARWAKE_FONT NAMES Play-Bold.ttf
    PATHS ${font_folders} PATH_SUFFIXES truetype/play TTF play
    NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "The game's typeface, a TrueType file")
find_file(STARWAKE_FALLBACK_FONT NAMES wqy-microhei.ttc
    PATHS ${font_folders} PATH_SUFFIXES truetype/wqy wenquanyi/wqy-microhei wqy-microhei-fonts
    NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "The font for Japanese, Korean, Chinese and symbols")
# Not every system installs a font's licence with it, so the project keeps both.
set(STARWAKE_FONT_LICENSE ${CMAKE_CURRENT_LIST_DIR}/fonts/play.txt
    CACHE FILEPATH "The licence that is installed with STARWAKE_FONT")
set(STARWAKE_FALLBACK_FONT_LICENSE ${CMAKE_CURRENT_LIST_DIR}/fonts/wqy-microhei.txt
    CACHE FILEPATH "The licence that is installed with STARWAKE_FALLBACK_FONT")
