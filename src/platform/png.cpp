#include "decoders.hpp"

#include <png.h>

#include <csetjmp>
#include <cstring>
#include <vector>

// PNG goes through libpng itself: SDL2_image 2.6 gives wrong colours for grey images with a transparent one.

namespace starwake::platform {
namespace {

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                      [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {
        if (!info_) throw std::bad_alloc{};
        png_set_read_fn(png_, this, on_read);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    /// libpng reports faults by longjmp, so `calls` must create nothing that has a destructor.
    void guarded(auto calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw Failure{"the PNG is damaged (" + error_ + "); save it again"};
        }
        calls(png_, info_);
    }

private:
    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    static void on_read(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) png_error(png, "it is cut short");
        std::memcpy(out, rest.data(), count);
        rest.remove_prefix(count);
    }

    std::string_view rest_;
    std::string error_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

view::Bitmap decode_png(std::string_view bytes, ImageLimits limits) {
    PngReader reader{bytes};
    std::int64_t width = 0;
    std::int64_t height = 0;
    reader.guarded([&](png_structp png, png_infop info) {
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Profiles and compressed text change no pixel, so they are skipped without being unpacked.
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png, info);
        width = png_get_image_width(png, info);
        height = png_get_image_height(png, info);
    });
    require_within(limits, width, height);

    view::Bitmap bitmap{static_cast<int>(width), static_cast<int>(height)};
    std::vector<png_bytep> rows(bitmap.height);
    for (int y = 0; y < bitmap.height; ++y) rows[y] = reinterpret_cast<png_bytep>(&bitmap.at(0, y));
    reader.guarded([&](png_structp png, png_infop info) {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
        png_set_interlace_handling(png);
        png_read_update_info(png, info);
        png_read_image(png, rows.data());
    });
    return bitmap;
}

std::string encode_png(const view::Bitmap& bitmap) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(bitmap.width),
                    .height = static_cast<png_uint_32>(bitmap.height),
                    .format = PNG_FORMAT_RGBA,
                    .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.pixels.data(), 0, nullptr)) {
        throw Failure{std::string{"the PNG cannot be made ("} + image.message + ")"};
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace starwake::platform
