#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <starwake/collision/detail/mask_band.hpp>
#include <starwake/collision/mask_row.hpp>
#include <starwake/collision/shapes.hpp>

namespace starwake {

class Mask;

namespace detail {
class Painter;
}

/// This is a mask with its top left corner at any place. It does not own the mask, and a null one is all
/// free.
struct PlacedMask {
    const Mask* mask = nullptr;
    Vec2 corner;
};

struct PaintOptions {
    /// If this is set, only pixels that are solid in it change. It has the size of the painted mask.
    const Mask* only = nullptr;
    /// This is the painted mask's corner, in raw 16.16 units, which reach every row of a tall mask.
    std::int64_t left = 0, top = 0;
};

/// These are the rows from `begin` up to but not including `end`.
struct RowRange {
    int begin, end;

    friend constexpr bool operator==(RowRange, RowRange) = default;
};

/// A Mask says whether each pixel is solid. Row 0 is the top one, and everything outside is free.
///
/// Copies share their pixels, and a change copies only the bands of 64 rows in which a pixel changes. Each
/// copy is a value of its own, so different threads may use and change different copies.
class Mask {
public:
    static constexpr int max_width = 32768;
    static constexpr int max_height = 131072;

    Mask() = default;

    /// Makes a mask that is all free. Throws std::length_error for a negative size or one past the limits.
    Mask(int width, int height);

    /// Makes the pixels solid whose alpha is at least `threshold`. `pixels` has rows with no padding, and
    /// `pixel_bytes` for each pixel, the last of which is its alpha: 1 for alpha alone, or 4 for RGBA. Throws
    /// std::invalid_argument when the bytes do not make an image of that size.
    static Mask from_alpha(std::span<const std::uint8_t> pixels, int width, int height,
                           std::uint8_t threshold = 128, int pixel_bytes = 1);

    int width() const { return width_; }
    int height() const { return height_; }

    /// Returns how many pixels are solid, in constant time.
    std::int64_t count() const { return count_; }

    /// `y` is a row of the mask. The bits are valid until this copy of it changes.
    MaskRow row(int y) const {
        const auto index = static_cast<unsigned>(y);
        return band(index / detail::Band::rows).row(static_cast<int>(index % detail::Band::rows));
    }

    bool at(int x, int y) const { return x >= 0 && x < width_ && y >= 0 && y < height_ && is_set(row(y), x); }

    /// Paints row `y` from column `begin` up to but not including `end`. What lies outside is ignored.
    void set_span(int y, int begin, int end, bool solid);

    // These free, or make solid, each pixel whose centre is in the shape or on its rim, and return how many
    // changed. They throw std::invalid_argument when `only` has another size.
    std::int64_t carve(const Box& box, const PaintOptions& options = {});
    std::int64_t carve(const Circle& circle, const PaintOptions& options = {});
    std::int64_t carve(const Capsule& capsule, const PaintOptions& options = {});
    std::int64_t carve(PlacedMask stamp, const PaintOptions& options = {});
    std::int64_t fill(const Box& box, const PaintOptions& options = {});
    std::int64_t fill(const Circle& circle, const PaintOptions& options = {});
    std::int64_t fill(const Capsule& capsule, const PaintOptions& options = {});
    std::int64_t fill(PlacedMask stamp, const PaintOptions& options = {});

    /// Returns the rows that differ from those of `other`, from the top; all of them if its size differs. It
    /// reads only the bands that the two do not share.
    std::vector<RowRange> changed_rows(const Mask& other) const;

    /// Keeps equal rows once, which usually frees most of the memory. A band that changes takes its share
    /// again.
    void compact() { compact({this, 1}); }
    /// Does the same for masks of one width, which then share rows with each other too.
    static void compact(std::span<Mask> masks);

    /// Returns the memory that the mask takes, including what its copies share with it.
    std::size_t bytes() const { return bytes({this, 1}); }
    /// Returns the memory that the masks take together, counting what they share once.
    static std::size_t bytes(std::span<const Mask> masks);

    /// This is for the library's own queries.
    const detail::Band& band(std::size_t index) const {
        return *(*groups_[index / detail::bands_in_group])[index % detail::bands_in_group];
    }

    friend bool operator==(const Mask& a, const Mask& b);

private:
    friend detail::Painter;

    int band_count() const { return (height_ + detail::Band::rows - 1) / detail::Band::rows; }
    detail::CopyOnWrite<detail::Band>& band_to_replace(std::size_t index);
    /// Returns the band if it can be painted as it is, and otherwise null.
    detail::Band* own_band(std::size_t index) {
        detail::BandGroup* group = groups_[index / detail::bands_in_group].unshared();
        detail::Band* band = group ? (*group)[index % detail::bands_in_group].unshared() : nullptr;
        return band && !band->is_pooled() ? band : nullptr;
    }
    detail::Band& band_to_paint(std::size_t index);

    int width_ = 0;
    int height_ = 0;
    std::int64_t count_ = 0;
    std::vector<detail::CopyOnWrite<detail::BandGroup>> groups_;
};

}  // namespace starwake
