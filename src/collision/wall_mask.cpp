#include <starwake/collision/wall_mask.hpp>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string_view>

namespace starwake {
namespace {

constexpr int cell_size = WallMask::cell_size;

int cells_for(int pixels) {
    return (pixels + cell_size - 1) / cell_size;
}

void require_mask_size(int width, std::int64_t height) {
    if (width < 0 || height < 0 || width > WallMask::max_width || height > WallMask::max_height) {
        throw std::length_error{"starwake::WallMask: the size must be from 0 by 0 to 8192 by 131072"};
    }
}

/// Works out one row of a summary again. A cell is one byte of each of its rows of pixels.
void summarise(WallMask::Pixels pixels, BitGrid& summary, int cell_row) {
    static_assert(cell_size == 8);
    const BitRow cells = summary.row(cell_row);
    std::ranges::fill(cells, 0);
    const int end = std::min((cell_row + 1) * cell_size, pixels.height());
    for (std::size_t i = 0; i != pixels.row(0).size(); ++i) {
        std::uint64_t word = 0;
        for (int y = cell_row * cell_size; y != end; ++y) word |= pixels.row(y)[i];
        for (std::size_t cell = i * 8; word != 0; ++cell, word >>= 8U) {
            if ((word & 0xFFU) != 0) cells[cell / 64] |= std::uint64_t{1} << (cell % 64);
        }
    }
}

/// Returns the source pixel under the centre of pixel `index`, when `from` pixels are scaled to `to`.
std::size_t source_pixel(std::int64_t index, std::int64_t from, std::int64_t to) {
    return static_cast<std::size_t>((2 * index + 1) * from / (2 * to));
}

}  // namespace

WallMask::WallMask(int width, int height) : width_{width}, height_{height} {
    require_mask_size(width, height);
    starts_.resize(std::size_t{2} * height);
    words_.resize(starts_.size() * words_for(width));
    for (std::size_t i = 0; i != starts_.size(); ++i)
        starts_[i] = static_cast<std::uint32_t>(i * words_for(width));
    for (BitGrid& grid : summaries_) grid.reset(cells_for(width), cells_for(height));
}

std::int64_t WallMask::scaled_height(int image_width, int image_height, int width) {
    if (std::min({image_width, image_height, width}) <= 0) {
        throw std::invalid_argument{"starwake::WallMask: an image needs a width and a height"};
    }
    return std::max<std::int64_t>((std::int64_t{image_height} * width + image_width / 2) / image_width, 1);
}

WallMask WallMask::from_rgba(std::span<const std::uint8_t> pixels, int image_width, int image_height,
                             int width) {
    const std::int64_t height = scaled_height(image_width, image_height, width);
    const std::size_t pitch = std::size_t{4} * image_width;
    if (pixels.size() != pitch * image_height) {
        throw std::invalid_argument{"starwake::WallMask: the bytes are not four for each pixel"};
    }
    require_mask_size(width, height);
    WallMask mask{width, static_cast<int>(height)};
    std::vector<std::size_t> columns(width);
    for (int x = 0; x != width; ++x) columns[x] = 4 * source_pixel(x, image_width, width);
    for (int y = 0; y != height; ++y) {
        const std::uint8_t* source = pixels.data() + pitch * source_pixel(y, image_height, height);
        const BitRow rock = mask.row_to_paint(Solid::rock, y);
        const BitRow either = mask.row_to_paint(Solid::rock_and_fence, y);
        for (std::size_t x = 0; x != columns.size(); ++x) {
            const std::uint8_t* pixel = source + columns[x];
            const Wall wall = wall_of(pixel[0], pixel[1], pixel[2], pixel[3]);
            if (wall == Wall::none) continue;
            either[x / 64] |= std::uint64_t{1} << (x % 64);
            rock[x / 64] |= std::uint64_t{wall == Wall::rock} << (x % 64);
        }
    }
    for (const Solid solid : {Solid::rock, Solid::rock_and_fence}) {
        BitGrid& summary = mask.summaries_[static_cast<int>(solid)];
        for (int row = 0; row != summary.height(); ++row) summarise(mask.pixels(solid), summary, row);
    }
    return mask;
}

Wall WallMask::at(int x, int y) const {
    if (pixels(Solid::rock).at(x, y)) return Wall::rock;
    return pixels(Solid::rock_and_fence).at(x, y) ? Wall::fence : Wall::none;
}

void WallMask::set_span(int y, int begin, int end, Wall wall) {
    begin = std::max(begin, 0);
    end = std::min(end, width());
    if (y < 0 || y >= height() || begin >= end) return;
    const auto paint = [&](Solid solid, bool set) {
        const BitRow row = row_to_paint(solid, y);
        BitGrid& summary = summaries_[static_cast<int>(solid)];
        if (set) {
            set_bits(row, begin, end);
            set_bits(summary.row(y / cell_size), begin / cell_size, cells_for(end));
        } else if (first_set(row, begin, end) != end) {
            clear_bits(row, begin, end);
            summarise(pixels(solid), summary, y / cell_size);
        }
    };
    paint(Solid::rock, wall == Wall::rock);
    paint(Solid::rock_and_fence, wall != Wall::none);
}

void WallMask::compact() {
    std::map<std::string_view, std::uint32_t> known;
    std::vector<std::uint64_t> words;
    std::vector<std::uint32_t> starts(starts_.size());
    for (std::size_t index = 0; index != starts.size(); ++index) {
        const ConstBitRow row = stored_row(index);
        // Most rows are like the one above, or have no fence and so are like their rock.
        const std::size_t likely = index - (index / height_ == 0 ? 1 : height_);
        if (index != 0 && std::ranges::equal(row, stored_row(likely))) {
            starts[index] = starts[likely];
            continue;
        }
        const auto [entry, is_new] =
            known.try_emplace({reinterpret_cast<const char*>(row.data()), row.size_bytes()},
                              static_cast<std::uint32_t>(words.size()));
        if (is_new) words.insert(words.end(), row.begin(), row.end());
        starts[index] = entry->second;
    }
    words.shrink_to_fit();
    words_ = std::move(words);
    starts_ = std::move(starts);
}

std::size_t WallMask::bytes() const {
    return std::span{words_}.size_bytes() + std::span{starts_}.size_bytes();
}

BitRow WallMask::row_to_paint(Solid solid, int y) {
    const std::size_t stride = words_for(width_);
    const bool rows_are_shared = words_.size() != starts_.size() * stride;
    if (rows_are_shared) {
        WallMask whole{width_, height_};
        for (std::size_t index = 0; index != starts_.size(); ++index)
            std::ranges::copy(stored_row(index), &whole.words_[index * stride]);
        words_ = std::move(whole.words_);
        starts_ = std::move(whole.starts_);
    }
    return {words_.data() + starts_[place_of(solid, y)], stride};
}

bool operator==(const WallMask& a, const WallMask& b) {
    if (a.width_ != b.width_ || a.height_ != b.height_) return false;
    for (std::size_t index = 0; index != a.starts_.size(); ++index) {
        if (!std::ranges::equal(a.stored_row(index), b.stored_row(index))) return false;
    }
    return true;
}

}  // namespace starwake
