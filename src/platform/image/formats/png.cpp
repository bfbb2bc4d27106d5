#include "decoders.hpp"

#include <png.h>

#include <array>
#include <csetjmp>
#include <cstring>
#include <optional>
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
            throw damaged("PNG", error_);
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
    gfx::PixelSize size;
    bool interlaced = false;
    bool paletted = false;
};

/// Reads up to the pixels.
PngHeader read_png_header(PngReader& reader, ImageLimits limits) {
    PngHeader header;
    reader.guarded([&](png_structp png, png_infop info) {
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        // Profiles and compressed text change no pixel, so they are skipped without being unpacked.
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png, info);
        header.size = {static_cast<int>(png_get_image_width(png, info)),
                       static_cast<int>(png_get_image_height(png, info))};
        header.interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
        header.paletted = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    });
    require_within(limits, header.size.width, header.size.height);
    return header;
}

void ask_for_rgba(png_structp png, png_infop info) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_set_interlace_handling(png);
    png_read_update_info(png, info);
}

/// Looks a palette's colours up a byte at a time, which is many times as quick as libpng's own expansion.
class PaletteRows {
public:
    /// Leaves the rows as the file packs them.
    explicit PaletteRows(PngReader& reader) {
        png_colorp colours = nullptr;
        png_bytep alphas = nullptr;
        int colour_count = 0, alpha_count = 0, depth = 8;
        std::size_t row_bytes = 0;
        reader.guarded([&](png_structp png, png_infop info) {
            png_get_PLTE(png, info, &colours, &colour_count);
            png_get_tRNS(png, info, &alphas, &alpha_count, nullptr);
            depth = png_get_bit_depth(png, info);
            row_bytes = png_get_rowbytes(png, info);
        });
        packed_.resize(row_bytes);
        per_byte_ = 8 / depth;
        for (int byte = 0; byte < 256; ++byte) {
            for (int pixel = 0; pixel < per_byte_; ++pixel) {
                const int index = byte >> (8 - depth * (pixel + 1)) & ((1 << depth) - 1);
                const png_color colour = index < colour_count ? colours[index] : png_color{};
                const png_byte alpha = index < alpha_count ? alphas[index] : 255;
                pixels_of_[byte][pixel] = {colour.red, colour.green, colour.blue, alpha};
            }
        }
    }

    /// `row` needs room for `spare` pixels beyond its end.
    static constexpr int spare = 8;
    void read(png_structp png, gfx::Colour* row) {
        png_read_row(png, packed_.data(), nullptr);
        for (const png_byte byte : packed_) {
            std::ranges::copy(pixels_of_[byte], row);
            row += per_byte_;
        }
    }

private:
    std::array<std::array<gfx::Colour, 8>, 256> pixels_of_;
    std::vector<png_byte> packed_;
    int per_byte_;
};

}  // namespace

gfx::Bitmap decode_png(std::string_view bytes, ImageLimits limits) {
    PngReader reader{bytes};
    const gfx::PixelSize size = read_png_header(reader, limits).size;
    reader.guarded(ask_for_rgba);
    gfx::Bitmap bitmap{size.width, size.height};
    std::vector<png_bytep> rows(bitmap.height);
    for (int y = 0; y < bitmap.height; ++y) rows[y] = reinterpret_cast<png_bytep>(&bitmap.at(0, y));
    reader.guarded([&](png_structp png, png_infop) { png_read_image(png, rows.data()); });
    return bitmap;
}

bool stream_png(std::string_view bytes, const RowCallback& take, ImageLimits limits) {
    PngReader reader{bytes};
    const PngHeader header = read_png_header(reader, limits);
    if (header.interlaced) return false;
    std::optional<PaletteRows> palette;
    if (header.paletted) {
        palette.emplace(reader);
    } else {
        reader.guarded(ask_for_rgba);
    }
    std::vector<gfx::Colour> row(header.size.width + PaletteRows::spare);
    for (int y = 0; y < header.size.height; ++y) {
        reader.guarded([&](png_structp png, png_infop) {
            if (palette) return palette->read(png, row.data());
            png_read_row(png, reinterpret_cast<png_bytep>(row.data()), nullptr);
        });
        take(header.size.height, y, std::span{row}.first(header.size.width));
    }
    return true;
}

std::string encode_png(const gfx::Bitmap& bitmap) {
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
