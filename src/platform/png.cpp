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

struct PngHeader {
    view::PixelSize size;
    bool interlaced = false;
};

/// Reads up to the pixels, and asks for them as 8-bit RGBA.
PngHeader start_png(PngReader& reader, ImageLimits limits) {
    PngHeader header;
    reader.guarded([&](png_structp png, png_infop info) {
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Profiles and compressed text change no pixel, so they are skipped without being unpacked.
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png, info);
        header.size = {static_cast<int>(png_get_image_width(png, info)),
                       static_cast<int>(png_get_image_height(png, info))};
    });
    require_within(limits, header.size.width, header.size.height);
    reader.guarded([&](png_structp png, png_infop info) {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
        header.interlaced = png_set_interlace_handling(png) > 1;
        png_read_update_info(png, info);
    });
    return header;
}

}  // namespace

view::Bitmap decode_png(std::string_view bytes, ImageLimits limits) {
    PngReader reader{bytes};
    const view::PixelSize size = start_png(reader, limits).size;
    view::Bitmap bitmap{size.width, size.height};
    std::vector<png_bytep> rows(bitmap.height);
    for (int y = 0; y < bitmap.height; ++y) rows[y] = reinterpret_cast<png_bytep>(&bitmap.at(0, y));
    reader.guarded([&](png_structp png, png_infop) { png_read_image(png, rows.data()); });
    return bitmap;
}

bool stream_png(std::string_view bytes, const RowTaker& take, ImageLimits limits) {
    PngReader reader{bytes};
    const PngHeader header = start_png(reader, limits);
    if (header.interlaced) return false;
    std::vector<view::Colour> row(header.size.width);
    for (int y = 0; y < header.size.height; ++y) {
        reader.guarded([&](png_structp png, png_infop) {
            png_read_row(png, reinterpret_cast<png_bytep>(row.data()), nullptr);
        });
        take(header.size.height, y, row);
    }
    return true;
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
