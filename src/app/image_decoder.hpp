#pragma once

#include <starwake/load/loader.hpp>
#include <starwake/platform/images.hpp>

namespace starwake::app {

/// The platform's decoder, as a load::ImageDecoder.
inline void decode_image_rows(std::string_view bytes,
                              const std::function<void(const load::ImageRow&)>& take) {
    const view::Bitmap image = platform::decode_image(bytes);
    const std::size_t row_bytes = sizeof(view::Colour) * image.width;
    for (int y = 0; y < image.height; ++y) {
        take({image.height, y, {reinterpret_cast<const std::uint8_t*>(&image.at(0, y)), row_bytes}});
    }
}

}  // namespace starwake::app
