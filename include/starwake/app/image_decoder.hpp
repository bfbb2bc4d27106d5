#pragma once

#include <starwake/load/loader.hpp>
#include <starwake/platform/images.hpp>

namespace starwake::app {

using TakeImageRow = std::function<void(const load::ImageRow&)>;

/// `take` must outlive the result.
inline platform::RowCallback as_row_callback(const TakeImageRow& take) {
    return [&take](int height, int y, std::span<const gfx::Colour> row) {
        take({height, y, {reinterpret_cast<const std::uint8_t*>(row.data()), row.size_bytes()}});
    };
}

/// Adapts the platform's decoder to load::ImageDecoder.
inline void decode_image_rows(std::string_view bytes, const TakeImageRow& take) {
    platform::decode_image_rows(bytes, as_row_callback(take));
}

/// Does the same for the wall images in a replay of version 1.
inline void decode_version_1_rows(std::string_view bytes, const TakeImageRow& take) {
    platform::decode_version_1_rows(bytes, as_row_callback(take));
}

}  // namespace starwake::app
