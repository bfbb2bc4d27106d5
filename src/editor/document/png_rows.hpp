#pragma once
// This file reads and writes PNG a row at a time, at the full depth of 16 bits.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::editor::document {

/// Red, green, blue and alpha have 16 bits each, from the top down. An 8-bit value has been multiplied by
/// 257.
using DeepColour = std::uint64_t;
using TakeDeepRow = std::function<void(int y, std::span<const DeepColour> row)>;

constexpr DeepColour deep_colour(DeepColour red, DeepColour green, DeepColour blue, DeepColour alpha) {
    return (red << 48U | green << 32U | blue << 16U | alpha) * 257;
}

/// Returns the upper 8 bits of a channel, where red is 0.
constexpr std::uint8_t channel_of(DeepColour colour, int channel) {
    return static_cast<std::uint8_t>(colour >> (56 - 16 * channel));
}

bool is_deep_png(std::string_view bytes);
bool is_palette_png(std::string_view bytes);
/// Throws UserError if the file is damaged.
void read_deep_png(std::string_view bytes, const TakeDeepRow& take);

struct PngForm {
    int width = 0, height = 0;
    bool deep = false;
    bool alpha = true;
    std::vector<DeepColour> palette;  ///< If there is one, it is sorted and has every colour that is used.
};

/// `rows` hands each row, from the top, to the function that it is given.
std::string write_png(const PngForm& form, const std::function<void(const TakeDeepRow&)>& rows);

}  // namespace starwake::editor::document
