#include "decoders.hpp"
#include "image/filters.hpp"
#include "sdl.hpp"

// jpeglib.h needs FILE and size_t before it.
#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>
#include <libexif/exif-data.h>

#include <array>
#include <csetjmp>

namespace starwake::platform {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
/// Each scan of a progressive JPEG is a pass over all its pixels. Encoders write about ten.
constexpr int most_jpeg_scans = 200;

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = on_error;
        // After this warning libjpeg would fill the rest of the picture with grey.
        errors_.emit_message = [](j_common_ptr jpeg, int) {
            if (jpeg->err->msg_code == JWRN_JPEG_EOF) on_error(jpeg);
        };
        progress_.progress_monitor = [](j_common_ptr jpeg) {
            if (static_cast<JpegReader*>(jpeg->client_data)->jpeg_.input_scan_number > most_jpeg_scans)
                ERREXIT(jpeg, JERR_BAD_SCAN_SCRIPT);
        };
        guarded([](jpeg_decompress_struct& jpeg) { jpeg_create_decompress(&jpeg); });
        jpeg_.progress = &progress_;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    const jpeg_decompress_struct& header() const { return jpeg_; }

    /// libjpeg reports faults by longjmp, so `calls` must create nothing that has a destructor.
    void guarded(auto calls) {
        if (setjmp(escape_) != 0) throw damaged("JPEG", cause_.data());
        calls(jpeg_);
    }

private:
    [[noreturn]] static void on_error(j_common_ptr jpeg) {
        JpegReader& reader = *static_cast<JpegReader*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, reader.cause_.data());
        std::longjmp(reader.escape_, 1);
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf escape_{};
    std::array<char, JMSG_LENGTH_MAX> cause_{};
};

int exif_orientation(const jpeg_decompress_struct& jpeg) {
    for (jpeg_saved_marker_ptr marker = jpeg.marker_list; marker; marker = marker->next) {
        const Owned<ExifData, exif_data_unref> exif{
            exif_data_new_from_data(marker->data, marker->data_length)};
        const ExifEntry* entry =
            exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
        if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
            return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    }
    return 1;
}

/// Each pixel holds cyan, magenta, yellow and black. Adobe's files store what the ink leaves of the light.
void inks_to_colours(gfx::Bitmap& bitmap, bool adobe) {
    const auto light = [adobe](int ink) { return adobe ? ink : 255 - ink; };
    for (gfx::Colour& pixel : bitmap.pixels) {
        const auto part = [&](int ink) {
            return static_cast<std::uint8_t>((light(ink) * light(pixel.a) + 127) / 255);
        };
        pixel = {part(pixel.r), part(pixel.g), part(pixel.b), 255};
    }
}

}  // namespace

gfx::Bitmap decode_jpeg(std::string_view bytes, ImageLimits limits) {
    JpegReader reader;
    reader.guarded([&](jpeg_decompress_struct& jpeg) {
        jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()),
                     static_cast<unsigned long>(bytes.size()));
        jpeg_save_markers(&jpeg, exif_marker, 0xFFFF);
        jpeg_read_header(&jpeg, TRUE);
    });
    const jpeg_decompress_struct& header = reader.header();
    require_within(limits, header.image_width, header.image_height);
    gfx::Bitmap bitmap{static_cast<int>(header.image_width), static_cast<int>(header.image_height)};
    const bool inked = header.num_components == 4;
    reader.guarded([&](jpeg_decompress_struct& jpeg) {
        jpeg.out_color_space = inked ? JCS_CMYK : JCS_EXT_RGBA;
        jpeg_start_decompress(&jpeg);
        for (int y = 0; y < bitmap.height; ++y) {
            auto* row = reinterpret_cast<JSAMPLE*>(&bitmap.at(0, y));
            jpeg_read_scanlines(&jpeg, &row, 1);
        }
    });
    if (inked) inks_to_colours(bitmap, header.saw_Adobe_marker != 0);
    return oriented(std::move(bitmap), exif_orientation(header));
}

}  // namespace starwake::platform
