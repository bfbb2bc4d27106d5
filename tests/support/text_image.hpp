#pragma once

#include <algorithm>
#include <stdexcept>

#include <starwake/load/loader.hpp>

namespace starwake::test {

/// This is a load::ImageDecoder for wall images drawn in text: # is rock, = is fence, and anything else is
/// free.
inline void decode_text_image(std::string_view bytes,
                              const std::function<void(const load::ImageRow&)>& take) {
    if (!bytes.ends_with('\n')) throw std::runtime_error{"the picture is cut off"};
    const auto height = static_cast<int>(std::ranges::count(bytes, '\n'));
    std::vector<std::uint8_t> rgba;
    int y = 0;
    for (const char c : bytes) {
        if (c == '\n') {
            if (rgba.size() != 4 * bytes.find('\n')) throw std::runtime_error{"the rows differ in length"};
            take({height, y++, rgba});
            rgba.clear();
        } else {
            rgba.insert(rgba.end(), {static_cast<std::uint8_t>(c == '#' ? 255 : 0), 0,
                                     static_cast<std::uint8_t>(c == '=' ? 255 : 0), 255});
        }
    }
}

}  // namespace starwake::test
