#include "mask_file.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <starwake/content/basics.hpp>

namespace starwake::load {
namespace {

using MaskWord = std::uint16_t;

constexpr std::size_t size_bytes = 8;
constexpr int wall_bits = 2;
constexpr MaskWord wall_field = (1U << wall_bits) - 1;
constexpr int pixels_in_word = 16 / wall_bits;
/// This stands in place of the number of runs, in a row that is stored pixel by pixel.
constexpr MaskWord unpacked_row = 0;

[[noreturn]] void refuse_mask() {
    throw std::runtime_error{"this wall mask is damaged"};
}

void put_word(std::string& bytes, unsigned word) {
    bytes += static_cast<char>(word);
    bytes += static_cast<char>(word >> 8U);
}

MaskWord take_word(std::string_view& bytes) {
    if (bytes.size() < sizeof(MaskWord)) refuse_mask();
    const auto word = static_cast<MaskWord>(static_cast<unsigned char>(bytes[0]) |
                                            static_cast<unsigned char>(bytes[1]) << 8U);
    bytes.remove_prefix(sizeof(MaskWord));
    return word;
}

void find_runs(const WallMask& mask, int y, std::vector<MaskWord>& runs) {
    runs.clear();
    mask.for_each_run(y, 0, mask.width(), [&](int begin, int end, Wall wall) {
        runs.push_back(static_cast<MaskWord>((end - begin) << wall_bits | static_cast<int>(wall)));
    });
}

void put_pixels(std::string& bytes, const WallMask& mask, int y) {
    for (int x = 0; x < mask.width(); x += pixels_in_word) {
        unsigned word = 0;
        for (int i = 0; i < pixels_in_word; ++i)
            word |= static_cast<unsigned>(mask.at(x + i, y)) << (wall_bits * i);
        put_word(bytes, word);
    }
}

void paint_run(WallMask& mask, int y, int begin, int end, unsigned word) {
    const auto wall = static_cast<Wall>(word & wall_field);
    if (end <= begin || end > mask.width()) refuse_mask();
    if (wall != Wall::none) mask.set_span(y, begin, end, wall);
}

void take_row(std::string_view& bytes, WallMask& mask, int y) {
    const MaskWord runs = take_word(bytes);
    int x = 0;
    for (int run = 0; run < runs; ++run) {
        const MaskWord word = take_word(bytes);
        paint_run(mask, y, x, x + (word >> wall_bits), word);
        x += word >> wall_bits;
    }
    while (runs == unpacked_row && x < mask.width()) {
        const MaskWord word = take_word(bytes);
        for (int i = 0; i < pixels_in_word && x < mask.width(); ++i, ++x)
            paint_run(mask, y, x, x + 1, word >> (wall_bits * i));
    }
    if (x != mask.width()) refuse_mask();
}

}  // namespace

std::optional<PaintedSize> mask_size(PaintedSize painted, WallScale scale) {
    if (painted.width <= 0 || painted.height <= 0) return std::nullopt;
    if (scale == WallScale::painted)
        return std::max(painted.width, painted.height) <= largest_carried_side ? std::optional{painted}
                                                                               : std::nullopt;
    const std::int64_t height = WallMask::scaled_height(painted.width, painted.height, field_width);
    if (height > WallMask::max_height) return std::nullopt;
    return PaintedSize{field_width, static_cast<int>(height)};
}

std::string encode_mask_file(const WallMask& mask, PaintedSize painted) {
    std::string bytes;
    for (const int side : {painted.width, painted.height}) {
        put_word(bytes, side);
        put_word(bytes, side >> 16);
    }
    std::vector<MaskWord> runs;
    for (int y = 0; y < mask.height(); ++y) {
        find_runs(mask, y, runs);
        // A row with so many runs is shorter pixel by pixel.
        if (std::ssize(runs) > mask.width() / pixels_in_word) {
            put_word(bytes, unpacked_row);
            put_pixels(bytes, mask, y);
        } else {
            put_word(bytes, static_cast<unsigned>(runs.size()));
            for (const MaskWord run : runs) put_word(bytes, run);
        }
    }
    return bytes;
}

std::optional<PaintedSize> size_in_mask_file(std::string_view bytes) {
    if (bytes.size() < size_bytes) return std::nullopt;
    PaintedSize size;
    for (int* side : {&size.width, &size.height}) {
        const unsigned low = take_word(bytes);
        *side = static_cast<int>(low | unsigned{take_word(bytes)} << 16U);
    }
    return mask_size(size, WallScale::field) || mask_size(size, WallScale::painted) ? std::optional{size}
                                                                                    : std::nullopt;
}

MaskFile decode_mask_file(std::string_view bytes, WallScale scale) {
    const PaintedSize painted = size_in_mask_file(bytes).value_or(PaintedSize{});
    const std::optional<PaintedSize> size = mask_size(painted, scale);
    if (!size) refuse_mask();
    bytes.remove_prefix(size_bytes);
    WallMask mask{size->width, size->height};
    for (int y = 0; y < mask.height(); ++y) take_row(bytes, mask, y);
    if (!bytes.empty()) refuse_mask();
    mask.compact();
    return {painted, std::move(mask)};
}

}  // namespace starwake::load
