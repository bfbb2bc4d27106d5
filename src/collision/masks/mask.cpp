// This file keeps a mask's bands: it makes, shares, compares and compacts them.

#include <starwake/collision/mask.hpp>

#include <algorithm>
#include <map>
#include <new>
#include <numeric>
#include <set>
#include <stdexcept>

#include "masks/painter.hpp"

namespace starwake {
namespace {

using detail::Band;
using detail::BandGroup;
using detail::bands_in_group;
using detail::CopyOnWrite;
using RowStarts = decltype(Band::starts);

Band blank_band(std::size_t stride) {
    return {std::vector<detail::Tile>(stride), std::make_shared<std::uint64_t[]>(stride), stride};
}

/// Returns words with a band's margins, laid so that the eight of each row of cells share a cache line.
std::shared_ptr<std::uint64_t[]> words_with_margins(std::size_t count) {
    constexpr std::align_val_t line{64};
    auto* const block = new (line) std::uint64_t[count + 2 * Band::margin];
    std::uint64_t* const words = std::fill_n(block, Band::margin, 0);
    std::fill_n(words + count, Band::margin, 0);
    return {words, [block](const std::uint64_t* /*words*/) { operator delete[](block, line); }};
}

Band band_with_own_rows(const Band& band) {
    const std::size_t stride = band.tiles.size(), count = stride * Band::rows;
    Band copy{band.tiles, words_with_margins(count), count, Band::rows};
    std::iota(copy.starts.begin(), copy.starts.end(), 0U);
    if (!band.is_pooled()) {
        std::copy_n(band.words.get(), count, copy.words.get());
        return copy;
    }
    for (int y = 0; y != Band::rows; ++y) {
        const std::uint64_t* row = band.words.get() + band.starts[y];
        for (std::size_t word = 0; word != stride; ++word) copy.column(word)[y] = row[word];
    }
    return copy;
}

/// This gathers rows of one width, and keeps equal ones once.
class RowPool {
public:
    RowStarts add(const Band& band) {
        RowStarts starts{};
        for (int y = 0; y != Band::rows; ++y) starts[y] = add(band.row(y));
        return starts;
    }

    const std::vector<std::uint64_t>& words() const { return words_; }

private:
    std::uint32_t add(MaskRow row) {
        // Most rows are like the one above.
        if (std::ranges::equal(row, last_row_)) return last_start_;
        last_row_.resize(row.size());
        std::ranges::copy(row, last_row_.begin());
        const auto [entry, is_new] = known_.try_emplace(last_row_, static_cast<std::uint32_t>(words_.size()));
        if (is_new) words_.insert(words_.end(), last_row_.begin(), last_row_.end());
        return last_start_ = entry->second;
    }

    std::map<std::vector<std::uint64_t>, std::uint32_t> known_;
    std::vector<std::uint64_t> words_, last_row_;
    std::uint32_t last_start_ = 0;
};

}  // namespace

Mask::Mask(int width, int height) : width_{width}, height_{height} {
    if (width < 0 || height < 0 || width > max_width || height > max_height)
        throw std::length_error{"starwake::Mask: the size must be from 0 by 0 to 32768 by 131072"};
    BandGroup group;
    std::fill_n(group.begin(), std::min(band_count(), bands_in_group),
                CopyOnWrite{blank_band(words_for(width))});
    groups_.assign((band_count() + bands_in_group - 1) / bands_in_group, CopyOnWrite{std::move(group)});
}

Mask Mask::from_alpha(std::span<const std::uint8_t> pixels, int width, int height, std::uint8_t threshold,
                      int pixel_bytes) {
    Mask mask{width, height};
    const auto step = static_cast<std::size_t>(pixel_bytes);
    if (pixel_bytes <= 0 || pixels.size() != step * width * height)
        throw std::invalid_argument{"starwake::Mask: the bytes do not make an image of that size"};
    detail::Painter{mask, true}.paint_where(
        [&](int x, int y) { return pixels[(std::size_t{1} * y * width + x + 1) * step - 1] >= threshold; });
    return mask;
}

std::vector<RowRange> Mask::changed_rows(const Mask& other) const {
    if (width_ != other.width_ || height_ != other.height_) return {{0, height_}};
    std::vector<RowRange> changed;
    for (int index = 0; index != band_count(); ++index) {
        if (&band(index) == &other.band(index)) continue;
        for (int y = index * Band::rows; y != std::min((index + 1) * Band::rows, height_); ++y) {
            if (std::ranges::equal(row(y), other.row(y))) continue;
            if (changed.empty() || changed.back().end != y) changed.push_back({y, y});
            ++changed.back().end;
        }
    }
    return changed;
}

void Mask::compact(std::span<Mask> masks) {
    RowPool pool;
    std::vector<RowStarts> starts;
    for (const Mask& mask : masks) {
        if (mask.width_ != masks.front().width_)
            throw std::invalid_argument{"starwake::Mask: masks that are compacted together need one width"};
        for (int index = 0; index != mask.band_count(); ++index) starts.push_back(pool.add(mask.band(index)));
    }
    const auto words = std::make_shared<std::uint64_t[]>(pool.words().size());
    std::ranges::copy(pool.words(), words.get());

    std::map<RowStarts, CopyOnWrite<Band>> bands;
    auto next = starts.begin();
    for (Mask& mask : masks) {
        for (int index = 0; index != mask.band_count(); ++index, ++next) {
            const Band pooled{mask.band(index).tiles, words, pool.words().size(), 1, *next};
            mask.band_to_replace(index) = bands.try_emplace(*next, pooled).first->second;
        }
    }
}

std::size_t Mask::bytes(std::span<const Mask> masks) {
    std::set<const void*> seen;
    std::size_t total = 0;
    const auto count = [&](const void* block, std::size_t size) {
        total += seen.insert(block).second * size;
    };
    for (const Mask& mask : masks) {
        for (const auto& group : mask.groups_) count(&*group, sizeof(BandGroup));
        for (int index = 0; index != mask.band_count(); ++index) {
            const Band& band = mask.band(index);
            count(&band, sizeof(Band) + std::span{band.tiles}.size_bytes());
            count(band.words.get(), band.word_count * sizeof(std::uint64_t));
        }
    }
    return total;
}

CopyOnWrite<Band>& Mask::band_to_replace(std::size_t index) {
    CopyOnWrite<BandGroup>& group = groups_[index / bands_in_group];
    if (!group.unshared()) group = CopyOnWrite{*group};
    return (*group.unshared())[index % bands_in_group];
}

Band& Mask::band_to_paint(std::size_t index) {
    CopyOnWrite<Band>& band = band_to_replace(index);
    if (!band.unshared() || band->is_pooled()) band = CopyOnWrite{band_with_own_rows(*band)};
    return *band.unshared();
}

bool operator==(const Mask& a, const Mask& b) {
    return a.changed_rows(b).empty();
}

}  // namespace starwake
