#include "wall_relief.hpp"

#include "curves.hpp"

namespace starwake::view {
namespace {

constexpr int spread_radius = 5;
constexpr int shadow_drop = 4;
constexpr int spread_extent = 2 * spread_radius + shadow_drop + 1;

}  // namespace

bool ReliefBand::measure(const WallMask& mask, bool repeats, Wall kind, std::int64_t first, int rows) {
    width_ = mask.width();
    height_ = rows + 2 * margin;
    kind_ = kind;
    if (width_ == 0 || mask.height() == 0 || !read_cover(mask, repeats, kind, first - margin)) return false;
    measure_depth();
    smooth_depth_ = depth_;
    blur(smooth_depth_, 2, 2);
    spread_ = cover_;
    blur(spread_, spread_radius, shadow_drop + spread_radius + 1);
    blur(spread_, spread_radius, shadow_drop + 1);
    return true;
}

bool ReliefBand::read_cover(const WallMask& mask, bool repeats, Wall kind, std::int64_t first) {
    cover_.assign(static_cast<std::size_t>(width_) * height_, 0);
    bool near = false;
    for (int y = 0; y < height_; ++y) {
        const std::int64_t source = repeats ? wrapped<std::int64_t>(first + y, mask.height()) : first + y;
        if (source < 0 || source >= mask.height()) continue;
        const ConstBitRow rock = mask.pixels(Solid::rock).row(static_cast<int>(source));
        const ConstBitRow either = mask.pixels(Solid::rock_and_fence).row(static_cast<int>(source));
        for (int word = 0; word < std::ssize(rock); ++word) {
            std::uint64_t bits = kind == Wall::rock ? rock[word] : either[word] & ~rock[word];
            near |= bits != 0 && y >= margin - spread_extent && y < height_ - margin + spread_extent;
            for (int i = y * width_ + word * 64; bits != 0; bits >>= 1U, ++i) cover_[i] = real(bits & 1U);
        }
    }
    return near;
}

/// This is a chamfer distance: one sweep down and to the right, and one back. Walls go on beyond the field's
/// sides.
void ReliefBand::measure_depth() {
    constexpr float diagonal = 1.4f;
    depth_ = cover_;
    for (float& depth : depth_) depth *= deepest;
    const auto sweep = [this](int first_row, int rows, int step) {
        for (int n = 0; n < rows; ++n) {
            float* row = &depth_[static_cast<std::size_t>(first_row + n * step) * width_];
            const float* last = row - static_cast<std::ptrdiff_t>(step) * width_;
            float run = deepest;
            for (int i = 0, x = step > 0 ? 0 : width_ - 1; i < width_; ++i, x += step) {
                if (row[x] == 0) {
                    run = 0;
                    continue;
                }
                const float corner = std::min(last[std::max(x - 1, 0)], last[std::min(x + 1, width_ - 1)]);
                run = std::min(run + 1, std::min(std::min(row[x], last[x] + 1), corner + diagonal));
                row[x] = run;
            }
        }
    };
    sweep(1, height_ - 1, 1);
    sweep(height_ - 2, height_ - margin + 4, -1);
}

/// This is a box blur, of the band's own rows and `spare_rows` of the margin on each side.
void ReliefBand::blur(std::vector<float>& plane, int radius, int spare_rows) {
    const int first = margin - spare_rows;
    const int end = height_ - margin + spare_rows;
    const float weight = 1 / real((2 * radius + 1) * (2 * radius + 1));
    const auto row_of = [&](std::vector<float>& of, int y) {
        return &of[static_cast<std::size_t>(y) * width_];
    };
    scratch_.resize(plane.size());
    std::vector<float> columns(width_);
    for (int y = first - radius; y < first + radius; ++y) {
        for (int x = 0; x < width_; ++x) columns[x] += row_of(plane, y)[x];
    }
    for (int y = first; y < end; ++y) {
        const float* entering = row_of(plane, y + radius);
        const float* leaving = row_of(plane, y - radius);
        float* out = row_of(scratch_, y);
        for (int x = 0; x < width_; ++x) columns[x] += entering[x];
        float sum = 0;
        for (int x = -radius - 1; x < radius; ++x) sum += columns[std::clamp(x, 0, width_ - 1)];
        for (int x = 0; x < width_; ++x) {
            sum += columns[std::min(x + radius, width_ - 1)] - columns[std::max(x - radius - 1, 0)];
            out[x] = sum * weight;
        }
        for (int x = 0; x < width_; ++x) columns[x] -= leaving[x];
    }
    std::swap(plane, scratch_);
}

void ReliefBand::sample_row(float y, std::vector<Relief>& row) const {
    const int upper = floor_int(y);
    const float down = y - real(upper);
    const std::ptrdiff_t start = static_cast<std::ptrdiff_t>(margin + upper) * width_;
    const auto at = [&](const std::vector<float>& plane, std::ptrdiff_t x) {
        return lerp(plane[start + x], plane[start + x + width_], down);
    };
    // Rock throws its shadow away from the light, which is above and to the left; a fence glows all round.
    const int drop = kind_ == Wall::rock ? shadow_drop : 0;
    row.resize(width_);
    for (int x = 0; x < width_; ++x) {
        Relief relief{.cover = at(cover_, x), .spread = at(spread_, std::max(x - drop, 0) - drop * width_)};
        const float smooth = at(smooth_depth_, x);
        if (smooth > 0.01f) {
            const float across =
                at(smooth_depth_, std::min(x + 1, width_ - 1)) - at(smooth_depth_, std::max(x - 1, 0));
            const float along = at(smooth_depth_, x + width_) - at(smooth_depth_, x - width_);
            relief.depth = lerp(at(depth_, x), smooth, ramp(smooth, 2, 5));
            relief.facing = std::clamp((0.3f * across + 0.4f * along) * (smooth < 2 ? 1.4f : 1), -1.0f, 1.0f);
        }
        row[x] = relief;
    }
}

}  // namespace starwake::view
