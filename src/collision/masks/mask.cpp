// This file keeps a mask's bands: it makes, shares, compares and compacts them.

#include <starwake/collision/mask.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <string_view>

#include "masks/painter.hpp"

namespace starwake {
namespace {

using detail::Band;
using detail::BandGroup;
using detail::bands_in_group;
using detail::CopyOnWrite;
using RowStarts = decltype(Band::starts);

Band blank_band(std::size_t stride) {
    return {std::vector<detail::Tile>(stride), std::make_shared<std::uint64_t[]>(stride), stride, true};
}

Band band_with_own_rows(const Band& band) {
    const std::size_t stride = band.tiles.size(), count = stride * Band::rows;
    Band copy{band.tiles, std::shared_ptr<std::uint64_t[]>{new std::uint64_t[count + 1]}, count};
    copy.words[count] = 0;
    if (!band.pooled) {
        copy.starts = band.starts;
        std::copy_n(band.words.get(), count, copy.words.get());
        return copy;
    }
    for (int y = 0; y != Band::rows; ++y) {
        copy.starts[y] = static_cast<std::uint32_t>(y * stride);
        std::copy_n(band.row(y), stride, &copy.words[copy.starts[y]]);
    }
    return copy;
}

/// This gathers rows of one width, and keeps equal ones once. They must outlive it.
class RowPool {
public:
    RowStarts add(const Band& band) {
        RowStarts starts{};
        for (int y = 0; y != Band::rows; ++y) starts[y] = add({band.row(y), band.tiles.size()});
        return starts;
    }

    const std::vector<std::uint64_t>& words() const { return words_; }

private:
    std::uint32_t add(ConstBitRow row) {
        // Most rows are like the one above.
        if (std::ranges::equal(row, last_row_)) return last_start_;
        const auto [entry, is_new] =
            known_.try_emplace({reinterpret_cast<const char*>(row.data()), row.size_bytes()},
                               static_cast<std::uint32_t>(words_.size()));
        if (is_new) words_.insert(words_.end(), row.begin(), row.end());
        last_row_ = row;
        return last_start_ = entry->second;
    }

    std::map<std::string_view, std::uint32_t> known_;
    std::vector<std::uint64_t> words_;
    ConstBitRow last_row_;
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
            const Band pooled{mask.band(index).tiles, words, pool.words().size(), true, *next};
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
    if (Band* own = own_band(index)) return *own;
    CopyOnWrite<Band>& band = band_to_replace(index);
    if (!band.unshared() || band->pooled) band = CopyOnWrite{band_with_own_rows(*band)};
    return *band.unshared();
}

bool operator==(const Mask& a, const Mask& b) {
    return a.changed_rows(b).empty();
}

}  // namespace starwake
