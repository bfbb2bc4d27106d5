#include "png_rows.hpp"

#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <cstring>

#include <starwake/base/user_error.hpp>

namespace starwake::editor::document {
namespace {

constexpr std::size_t png_depth_byte = 24, png_type_byte = 25;

bool has_png_header(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") && bytes.size() > png_type_byte;
}

class PngCodec {
public:
    /// Makes one that reads these bytes.
    explicit PngCodec(std::string_view input)
        : reads_{true},
          input_{input},
          png_{png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)},
          info_{png_create_info_struct(png_)} {
        if (info_ == nullptr) throw std::bad_alloc{};
        png_set_read_fn(png_, this, on_read);
    }
    /// Makes one that writes.
    PngCodec()
        : png_{png_create_write_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)},
          info_{png_create_info_struct(png_)} {
        if (info_ == nullptr) throw std::bad_alloc{};
        png_set_write_fn(png_, this, on_write, [](png_structp) {});
    }
    PngCodec(const PngCodec&) = delete;
    PngCodec& operator=(const PngCodec&) = delete;
    ~PngCodec() {
        reads_ ? png_destroy_read_struct(&png_, &info_, nullptr) : png_destroy_write_struct(&png_, &info_);
    }

    /// libpng reports faults by longjmp, so `calls` must create nothing that has a destructor.
    void guarded(auto calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) throw UserError{"the PNG is at fault: " + error_};
        calls(png_, info_);
    }

    std::string output;

private:
    static PngCodec& of(void* pointer) { return *static_cast<PngCodec*>(pointer); }
    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}
    static void on_error(png_structp png, png_const_charp message) {
        of(png_get_error_ptr(png)).error_ = message;
        png_longjmp(png, 1);
    }
    static void on_read(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& rest = of(png_get_io_ptr(png)).input_;
        if (count > rest.size()) png_error(png, "it is cut short");
        std::memcpy(out, rest.data(), count);
        rest.remove_prefix(count);
    }
    static void on_write(png_structp png, png_bytep bytes, std::size_t count) {
        of(png_get_io_ptr(png)).output.append(reinterpret_cast<const char*>(bytes), count);
    }

    bool reads_ = false;
    std::string_view input_;
    std::string error_;
    png_structp png_;
    png_infop info_;
};

void write_png_header(PngCodec& codec, const PngForm& form) {
    std::vector<png_color> colours;
    std::vector<png_byte> alphas;
    for (const DeepColour colour : form.palette) {
        colours.push_back({channel_of(colour, 0), channel_of(colour, 1), channel_of(colour, 2)});
        alphas.push_back(channel_of(colour, 3));
    }
    const int count = static_cast<int>(colours.size());
    const int direct = form.alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB;
    codec.guarded([&](png_structp png, png_infop info) {
        png_set_IHDR(png, info, form.width, form.height, form.deep ? 16 : 8,
                     count > 0 ? PNG_COLOR_TYPE_PALETTE : direct, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (count > 0) png_set_PLTE(png, info, colours.data(), count);
        if (count > 0 && form.alpha) png_set_tRNS(png, info, alphas.data(), count, nullptr);
        // Most rows of walls are nearly the row above, and trying other filters would only take time.
        png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
        png_write_info(png, info);
    });
}

void pack_png_row(const PngForm& form, std::span<const DeepColour> row, std::vector<png_byte>& bytes) {
    bytes.clear();
    for (auto run = row.begin(); run != row.end();) {
        const DeepColour colour = *run;
        const auto end = std::find_if(run, row.end(), [colour](DeepColour other) { return other != colour; });
        if (!form.palette.empty()) {
            bytes.insert(
                bytes.end(), end - run,
                static_cast<png_byte>(std::ranges::lower_bound(form.palette, colour) - form.palette.begin()));
            run = end;
        }
        for (; run != end; ++run) {
            for (int channel = 0; channel < (form.alpha ? 4 : 3); ++channel) {
                bytes.push_back(channel_of(colour, channel));
                if (form.deep) bytes.push_back(channel_of(colour << 8U, channel));
            }
        }
    }
}

}  // namespace

bool is_deep_png(std::string_view bytes) {
    return has_png_header(bytes) && bytes[png_depth_byte] == 16;
}

bool is_palette_png(std::string_view bytes) {
    return has_png_header(bytes) && bytes[png_type_byte] == PNG_COLOR_TYPE_PALETTE;
}

void read_deep_png(std::string_view bytes, const TakeDeepRow& take) {
    PngCodec codec{bytes};
    std::size_t width = 0;
    int height = 0, passes = 1;
    codec.guarded([&](png_structp png, png_infop info) {
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png, info);
        png_set_expand_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
        passes = png_set_interlace_handling(png);
        png_read_update_info(png, info);
        width = png_get_image_width(png, info);
        height = static_cast<int>(png_get_image_height(png, info));
    });
    // Only an interlaced file has to be whole in memory.
    const std::size_t row_bytes = width * sizeof(DeepColour);
    std::vector<png_byte> pixels(passes > 1 ? row_bytes * height : row_bytes);
    std::vector<DeepColour> row(width);
    for (int pass = 1; pass <= passes; ++pass) {
        for (int y = 0; y < height; ++y) {
            png_byte* packed = &pixels[passes > 1 ? row_bytes * y : 0];
            codec.guarded([&](png_structp png, png_infop) { png_read_row(png, packed, nullptr); });
            if (pass < passes) continue;
            for (DeepColour& colour : row) {
                for (std::size_t i = 0; i < sizeof(DeepColour); ++i) colour = colour << 8U | *packed++;
            }
            take(y, row);
        }
    }
}

std::string write_png(const PngForm& form, const std::function<void(const TakeDeepRow&)>& rows) {
    PngCodec codec;
    write_png_header(codec, form);
    std::vector<png_byte> bytes;
    rows([&](int /*y*/, std::span<const DeepColour> row) {
        pack_png_row(form, row, bytes);
        codec.guarded([&](png_structp png, png_infop) { png_write_row(png, bytes.data()); });
    });
    codec.guarded([](png_structp png, png_infop info) { png_write_end(png, info); });
    return std::move(codec.output);
}

}  // namespace starwake::editor::document
