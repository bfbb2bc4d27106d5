#pragma once

#include <starwake/load/loader.hpp>
#include <starwake/platform/images.hpp>

namespace starwake::app {

/// Adapts the platform's decoder to load::ImageDecoder.
inline void decode_image_rows(std::string_view bytes,
                              const std::function<void(const load::ImageRow&)>& take) {
    platform::decode_image_rows(bytes, [&](int height, int y, std::span<const gfx::Colour> row) {
        take({height, y, {reinterpret_cast<const std::uint8_t*>(row.data()), row.size_bytes()}});
    });
}

}  // namespace starwake::app
