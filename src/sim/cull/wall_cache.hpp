#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include <starwake/content/stage.hpp>

namespace starwake::sim {

/// Holds a few screens of a stage's rock, laid out for vector code: in rows of 2 px, which clear most shots
/// and bullets of the exact test, and pixel for pixel, for that test.
class WallCache {
public:
    static constexpr int row_bits = 1;

    /// This is not a power of two, or the strips would compete for the same sets of the CPU's cache.
    static constexpr int rows = 2064;

    /// The cache covers positions up to this far outside the field.
    static constexpr int side_margin = 64;
    static constexpr int end_margin = 128;
    static constexpr int width = field_width + 2 * side_margin;
    static constexpr int view_rows = (field_height + 2 * end_margin) >> row_bits;

    static constexpr int band_rows = 8;
    static constexpr int bands = 48;

    /// For each band down the field, the columns from `left` up to but not including `right` have no rock. A
    /// gap may be empty, and need not be the widest.
    struct Gaps {
        std::array<std::int16_t, bands> left, right;

        static Gaps open();
    };

    /// An outline has a bit for each of 32 px across, set if there is rock at that x in any of outline_rows
    /// rows. Those of one strip down the cache lie together, and strips overlap by half.
    static constexpr int outline_rows = 4;
    static constexpr int strip_bits = 4;
    static constexpr int strip_width = 1 << strip_bits;

    /// A view is the part of the cache that lies under the field and its margins.
    struct View {
        const WallCache* cache = nullptr;  ///< This is null for a stage with no walls.
        int first_row = 0;
        Vec2 corner;  ///< The first row begins at this point of the field.

        /// The pointer is to the view's first row of the first strip.
        const std::int32_t* outlines() const { return &cache->outlines_[first_row]; }

        /// Gives the 16 px across a strip, as bits, for each row of px from the view's top. There is one
        /// strip to spare on the right, and a strip's width of rows below.
        const std::uint16_t* pixels(int strip) const {
            return &cache->pixels_[strip * pixel_rows + (first_row << row_bits)];
        }

        /// Each gap stays open from `spread` px above its band to as far below it. The first band begins at
        /// `top`.
        Gaps gaps(int top, int spread) const;
    };

    /// Makes the cache anew if the stage has other walls than in the last call, or has scrolled off it.
    View view(const StageDef& stage, Walls walls);

private:
    static constexpr int strips = (width + strip_width - 1) / strip_width;

    static constexpr int pixel_rows = (rows << row_bits) + 2 * strip_width;

    void build();
    void add_row(int row, ConstBitRow rock);

    std::shared_ptr<const WallMask> mask_;  ///< Holding the mask keeps another from taking its address.
    bool repeats_ = false;
    int top_ = 0;  ///< The cache begins at this row of the mask.
    std::array<std::int32_t, std::size_t{strips} * rows> outlines_{};
    std::array<std::uint16_t, std::size_t{strips + 1} * pixel_rows> pixels_{};

    /// These are the ends of a gap in the band that each row begins, dealt out in turn so that rows a band
    /// apart are neighbours.
    std::array<std::array<std::int16_t, rows / band_rows>, band_rows> lefts_{}, rights_{};
};

}  // namespace starwake::sim
