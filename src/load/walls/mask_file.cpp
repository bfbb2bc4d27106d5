#include "mask_file.hpp"

#include <algorithm>
#include <bit>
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
/// A row with more runs than this is shorter pixel by pixel.
constexpr std::size_t most_runs = field_width / pixels_in_word;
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

/// Finds the columns at which the wall changes, 64 at a time.
void find_runs(const WallMask& mask, int y, std::vector<MaskWord>& runs) {
    const ConstBitRow rock = mask.pixels(Solid::rock).row(y),
                      solid = mask.pixels(Solid::rock_and_fence).row(y);
    const auto changes_in = [](ConstBitRow row, std::size_t i) {
        return row[i] ^ (row[i] << 1U | (i == 0 ? row[0] & 1U : row[i - 1] >> 63U));
    };
    int begin = 0;
    const auto end_run_at = [&](int end) {
        runs.push_back(
            static_cast<MaskWord>((end - begin) << wall_bits | static_cast<int>(mask.at(begin, y))));
        begin = end;
    };
    runs.clear();
    for (std::size_t i = 0; i < rock.size(); ++i) {
        for (std::uint64_t bits = changes_in(rock, i) | changes_in(solid, i); bits != 0; bits &= bits - 1) {
            const int x = static_cast<int>(64 * i) + std::countr_zero(bits);
            if (x < field_width) end_run_at(x);
        }
    }
    end_run_at(field_width);
}

void put_pixels(std::string& bytes, const WallMask& mask, int y) {
    for (int x = 0; x < field_width; x += pixels_in_word) {
        unsigned word = 0;
        for (int i = 0; i < pixels_in_word; ++i)
            word |= static_cast<unsigned>(mask.at(x + i, y)) << (wall_bits * i);
        put_word(bytes, word);
    }
}

void paint_run(WallMask& mask, int y, int begin, int end, unsigned word) {
    const auto wall = static_cast<Wall>(word & wall_field);
    if (wall > Wall::fence || end <= begin || end > field_width) refuse_mask();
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
    while (runs == unpacked_row && x < field_width) {
        const MaskWord word = take_word(bytes);
        for (int i = 0; i < pixels_in_word; ++i, ++x) paint_run(mask, y, x, x + 1, word >> (wall_bits * i));
    }
    if (x != field_width) refuse_mask();
}

}  // namespace

std::string encode_mask_file(const WallMask& mask, PaintedSize painted) {
    std::string bytes;
    for (const int side : {painted.width, painted.height}) {
        put_word(bytes, side);
        put_word(bytes, side >> 16);
    }
    std::vector<MaskWord> runs;
    for (int y = 0; y < mask.height(); ++y) {
        find_runs(mask, y, runs);
        if (runs.size() > most_runs) {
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
    const bool possible =
        size.width > 0 && size.height > 0 &&
        WallMask::scaled_height(size.width, size.height, field_width) <= WallMask::max_height;
    return possible ? std::optional{size} : std::nullopt;
}

MaskFile decode_mask_file(std::string_view bytes) {
    const std::optional<PaintedSize> size = size_in_mask_file(bytes);
    if (!size) refuse_mask();
    const PaintedSize painted = *size;
    bytes.remove_prefix(size_bytes);
    WallMask mask{field_width,
                  static_cast<int>(WallMask::scaled_height(painted.width, painted.height, field_width))};
    for (int y = 0; y < mask.height(); ++y) take_row(bytes, mask, y);
    if (!bytes.empty()) refuse_mask();
    mask.compact();
    return {painted, std::move(mask)};
}

}  // namespace starwake::load
