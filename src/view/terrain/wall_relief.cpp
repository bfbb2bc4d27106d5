#include "wall_relief.hpp"

#include <bit>

#include "curves.hpp"

namespace starwake::view {
namespace {

constexpr int spread_radius = 5;
constexpr int shadow_drop = 4;
constexpr int spread_extent = 2 * spread_radius + shadow_drop + 1;

}  // namespace

std::uint64_t wall_bits(const WallMask& mask, Wall kind, int y, int word) {
    const auto bits = [&](Solid solid) { return mask.pixels(solid).row(y)[word]; };
    if (kind == Wall::soft) return bits(Solid::soft);
    if (kind == Wall::rock) return bits(Solid::rock) & ~bits(Solid::soft);
    return bits(Solid::rock_and_fence) & ~bits(Solid::rock);
}

bool ReliefPatch::measure(const WallMask& mask, Beyond beyond, Wall kind, Patch patch) {
    kind_ = kind;
    margin_ = reach(kind);
    width_ = patch.width + 2 * margin_;
    height_ = patch.height + 2 * margin_;
    const Patch whole{patch.left - margin_, patch.top - margin_, width_, height_};
    if (mask.width() == 0 || mask.height() == 0) return false;
    cover_.assign(static_cast<std::size_t>(width_) * height_, 0);
    if (!read_cover(mask, beyond, kind, whole, cover_)) return false;
    blur<spread_radius>(cover_, scratch_, shadow_drop + spread_radius);
    blur<spread_radius>(scratch_, spread_, shadow_drop);
    // Soft rock runs on under hard rock, so it has no edge where the two meet.
    if (kind == Wall::soft) read_cover(mask, beyond, Wall::rock, whole, cover_);
    blur<2>(cover_, scratch_, 3);
    blur<2>(scratch_, outline_, 1);
    measure_depth();
    blur<2>(depth_, scratch_, 2);
    blur<1>(scratch_, depth_, 1);
    reliefs_.clear();
    for (int y = margin_; y < height_ - margin_; ++y) {
        for (int x = margin_; x < width_ - margin_; ++x)
            reliefs_.push_back(relief_at(static_cast<std::size_t>(y) * width_ + x));
    }
    return true;
}

/// Sets the plane to 1 where there is such a wall, and returns whether any is near enough to show.
bool ReliefPatch::read_cover(const WallMask& mask, Beyond beyond, Wall kind, Patch patch,
                             Plane& plane) const {
    const int begin = std::max(patch.left, 0);
    const int end = std::min(patch.left + patch.width, mask.width());
    if (begin >= end) return false;
    bool near = false;
    for (int y = 0; y < height_; ++y) {
        const std::int64_t source =
            beyond == Beyond::all_round ? wrapped<std::int64_t>(patch.top + y, mask.height()) : patch.top + y;
        if (source < 0 || source >= mask.height()) continue;
        float* row = &plane[static_cast<std::size_t>(y) * width_];
        for (int word = begin / 64; word * 64 < end; ++word) {
            const std::uint64_t bits = wall_bits(mask, kind, static_cast<int>(source), word);
            for (std::uint64_t left = bits; left != 0;) {
                const int from = std::countr_zero(left);
                const int to = from + std::countr_one(left >> from);
                left = to == 64 ? 0 : left >> to << to;
                const int first = std::max(word * 64 + from, begin);
                const int last = std::min(word * 64 + to, end);
                if (first >= last) continue;
                std::fill(row + first - patch.left, row + last - patch.left, 1.0f);
                near |= y >= margin_ - spread_extent && y < height_ - margin_ + spread_extent;
            }
        }
        if (beyond == Beyond::nothing) continue;
        std::fill(row, row + begin - patch.left, row[begin - patch.left]);
        std::fill(row + end - patch.left, row + width_, row[end - patch.left - 1]);
    }
    return near;
}

/// This is a chamfer distance: one sweep down and to the right, and one back.
void ReliefPatch::measure_depth() {
    constexpr float diagonal = 1.4f;
    const float most = real(deepest(kind_));
    depth_ = cover_;
    for (float& depth : depth_) depth *= most;
    const auto sweep = [this, most, width = width_](int first_row, int rows, int step) {
        for (int n = 0; n < rows; ++n) {
            float* row = &depth_[static_cast<std::size_t>(first_row + n * step) * width];
            const float* last = row - static_cast<std::ptrdiff_t>(step) * width;
            for (int x = 1; x < width - 1; ++x)
                row[x] = std::min({row[x], last[x] + 1, std::min(last[x - 1], last[x + 1]) + diagonal});
            float run = most;
            for (int i = 0, x = step > 0 ? 0 : width - 1; i < width; ++i, x += step) {
                // The branch spares most pixels the wait for their neighbour's sum.
                if (row[x] > run + 1) [[unlikely]]
                    row[x] = run + 1;
                run = row[x];
            }
        }
    };
    sweep(1, height_ - 1, 1);
    sweep(height_ - 2, height_ - margin_ + 4, -1);
}

/// This is a box blur, of the patch and `spare` pixels round it. Each sum is made afresh, so its rounding
/// does not depend on where the patch begins.
template <int radius>
void ReliefPatch::blur(const Plane& from, Plane& to, int spare) {
    constexpr int side = 2 * radius + 1;
    const std::ptrdiff_t stride = width_;
    const int first = margin_ - spare;
    const int columns = width_ - 2 * first;
    to.resize(from.size());
    sums_.resize(width_);
    float* sums = sums_.data();
    for (int y = first; y < height_ - first; ++y) {
        const float* corner = from.data() + (y - radius) * stride + first - radius;
        std::copy_n(corner, columns + 2 * radius, sums);
        for (int i = 1; i < side; ++i) {
            for (int x = 0; x < columns + 2 * radius; ++x) sums[x] += corner[i * stride + x];
        }
        float* out = to.data() + y * stride + first;
        for (int x = 0; x < columns; ++x) {
            float sum = 0;
            for (int i = 0; i < side; ++i) sum += sums[x + i];
            out[x] = sum * (1.0f / (side * side));
        }
    }
}

/// Turns blurred cover into a distance that has the sign of the pixel itself. Where the blur has rounded a
/// corner, the outline stays just outside the pixel's centre. Where it has flattened a thin wall or gap, the
/// pixel's own edge returns.
inline float ReliefPatch::distance_inside(std::size_t index) const {
    const float sign = cover_[index] != 0 ? 1.0f : -1.0f;
    const float smoothed = (outline_[index] - 0.5f) * 5 * sign;
    if (smoothed >= 1) return sign;
    bool at_outline = false;
    for (const std::size_t row : {index - width_, index, index + width_}) {
        for (const std::size_t other : {row - 1, row, row + 1}) at_outline |= cover_[other] != cover_[index];
    }
    if (!at_outline) return sign;
    const float slope = magnitude({outline_[index + 1] - outline_[index - 1],
                                   outline_[index + width_] - outline_[index - width_]}) /
                        2;
    return sign * std::max(smoothed, lerp(0.1f, 0.5f, ramp(slope, 0.13f, 0.08f)));
}

inline Relief ReliefPatch::relief_at(std::size_t index) const {
    // Rock throws its shadow away from the light, which is above and to the left; a fence glows all round.
    const std::size_t drop = kind_ == Wall::fence ? 0 : shadow_drop * (width_ + 1);
    Relief relief{.spread = spread_[index - drop]};
    const float blurred = outline_[index];
    if (blurred == 0 || spread_[index] == 0) return relief;
    const float smooth = depth_[index];
    relief.inside = distance_inside(index);
    relief.depth = smooth;
    if (smooth < 5.5f) {
        // This undoes the blur of a straight edge, and so gives a depth that has no steps.
        const float near = std::max(5 - std::sqrt(50 * saturate(1 - blurred)), std::min(relief.inside, 0.5f));
        relief.depth = lerp(std::max(0.0f, near + 0.5f), smooth, ramp(smooth, 3, 5.5f));
    }
    const float across = depth_[index + 1] - depth_[index - 1];
    const float along = depth_[index + width_] - depth_[index - width_];
    relief.facing =
        std::clamp((0.3f * across + 0.4f * along) * lerp(1.5f, 1, ramp(smooth, 1, 3)), -1.0f, 1.0f);
    return relief;
}

}  // namespace starwake::view
