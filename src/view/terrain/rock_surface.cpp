#include "rock_surface.hpp"

#include <array>

#include <starwake/gfx/colour.hpp>

#include "noise.hpp"

namespace starwake::view {
namespace {

constexpr Size rock_tile{336, 384};

/// Shade is about 1, lift is in px, and gleam runs from 0 to 1.
struct SurfaceSample {
    float shade = 1, lift = 0, gleam = 0;
};

/// Returns how much light a slope that falls toward `direction` gains.
float sunlit(Point direction) {
    return -0.6f * direction.x - 0.8f * direction.y;
}

float mottle(Point p, float repeats) {
    return FractalNoise::shared().at(p.x / rock_tile.width * repeats, p.y / rock_tile.height * repeats);
}

/// A VoronoiCell is the Voronoi cell that a point is in.
struct VoronoiCell {
    int id = 0;
    Point from_centre;
    Point outward;     ///< This points across the nearest border.
    float border = 0;  ///< This is the distance to that border, in px.
};

/// This makes cells about scattered points, one in each box of a grid that repeats with the tile.
class VoronoiGrid {
public:
    /// `stagger` shifts every second row, which with no jitter makes hexagons.
    VoronoiGrid(int columns, int rows, float jitter, float stagger = 0)
        : columns_{columns},
          rows_{rows},
          box_{rock_tile.width / real(columns), rock_tile.height / real(rows)} {
        for (int y = -1; y <= rows; ++y) {
            for (int x = -1; x <= columns; ++x) {
                const int id = wrapped(y, rows) * columns + wrapped(x, columns);
                const float across =
                    jitter * (hash_noise(id, 1) - 0.5f) + ((y & 1) != 0 ? stagger : -stagger);
                const float down = jitter * (hash_noise(id, 2) - 0.5f);
                sites_.push_back(
                    {id, {(real(x) + 0.5f + across) * box_.width, (real(y) + 0.5f + down) * box_.height}});
            }
        }
    }

    VoronoiCell at(Point p) const {
        p.x -= rock_tile.width * real(floor_int(p.x / rock_tile.width));
        p.y -= rock_tile.height * real(floor_int(p.y / rock_tile.height));
        const int column = std::min(static_cast<int>(p.x / box_.width), columns_ - 1);
        const int row = std::min(static_cast<int>(p.y / box_.height), rows_ - 1);
        const Site* nearest = sites_.data();
        const Site* next = nearest;
        float least = 1e9f;
        float second = least;
        for (int i = 0; i < 9; ++i) {
            const Site& site = sites_[(row + i / 3) * (columns_ + 2) + column + i % 3];
            const Point away = p - site.position;
            const float distance = away.x * away.x + away.y * away.y;
            if (distance < least) {
                next = std::exchange(nearest, &site);
                second = std::exchange(least, distance);
            } else if (distance < second) {
                next = &site;
                second = distance;
            }
        }
        const Point across = next->position - nearest->position;
        const float inverse = 1 / magnitude(across);
        return {nearest->id, p - nearest->position, across * inverse, (second - least) * inverse / 2};
    }

private:
    struct Site {
        int id;
        Point position;
    };

    int columns_, rows_;
    Size box_;
    std::vector<Site> sites_;
};

float vary(int id, int salt) {
    return hash_noise(id, salt, 9) * 2 - 1;
}

SurfaceSample stone_finish(Point p) {
    static const VoronoiGrid crags{5, 6, 0.9f};
    static const VoronoiGrid chips{16, 19, 0.9f};
    const VoronoiCell chip = chips.at(p);
    // Each chip is flat, and takes the slope of the crag at its middle.
    const VoronoiCell crag = crags.at(p - chip.from_centre * 0.3f);
    const float flank = ramp(crag.border + 5 * vary(chip.id, 5), 17, 16);
    const float form = 0.08f * vary(crag.id, 1) + lerp(0.14f, 0.34f * sunlit(crag.outward), flank);
    const float gully = lerp(0.62f, 1, ramp(crag.border, -3, 9));
    const float grit = 0.09f * vary(chip.id, 1) + 0.004f * sunlit(chip.from_centre) + 0.09f * mottle(p, 6);
    return {(1.04f + form + grit) * gully, 3 * vary(crag.id, 2) + 2.5f * vary(chip.id, 2)};
}

SurfaceSample strata_finish(Point p) {
    static const VoronoiGrid blocks{9, 14, 0.9f};
    constexpr int beds = 16;
    const VoronoiCell block = blocks.at(p);
    const float level = p.y / rock_tile.height * beds + 0.7f * mottle(p, 1) + 0.12f * vary(block.id, 3);
    const int bed = wrapped(floor_int(level), beds);
    const float within = level - real(floor_int(level));
    const float step =
        0.34f * ramp(within, 0.2f, 0.1f) - 0.2f * ramp(within, 0.55f, 0.6f) - 0.3f * ramp(within, 0.7f, 1);
    const float joint = lerp(0.8f, 1, ramp(block.border, 0.1f, 0.9f));
    const float shade =
        (1 + 0.2f * vary(bed, 1) + 0.08f * vary(block.id, 1) + step + 0.08f * mottle(p, 6)) * joint;
    // Two beds meet in one shade, so that their border is not jagged.
    const float own = ramp(std::min(within, 1 - within), 0, 0.035f);
    return {lerp(0.8f, shade, own), 2 * vary(bed, 2) * own + 1.5f * vary(block.id, 2)};
}

SurfaceSample crystal_finish(Point p) {
    static const VoronoiGrid prisms{11, 6, 0.8f};
    const VoronoiCell prism = prisms.at({p.x + p.y * rock_tile.width / rock_tile.height, p.y});
    const float table = ramp(prism.border, 6.5f, 7.5f);
    const float side = 0.42f * sunlit(prism.outward) + 0.012f * prism.border;
    const float top = 0.08f + 0.012f * sunlit(prism.from_centre);
    const float lit_within = ramp(vary(prism.id, 4), 0.65f, 0.9f) * ramp(prism.border, 0, 14);
    return {0.92f + 0.18f * vary(prism.id, 1) + lerp(side, top, table), 5 * vary(prism.id, 2),
            0.2f * ramp(prism.border, 1, 0.2f) + 0.25f * lit_within};
}

SurfaceSample comb_finish(Point p) {
    static const VoronoiGrid cells{12, 16, 0.16f, 0.25f};
    const VoronoiCell cell = cells.at(p);
    const float kind = vary(cell.id, 1);
    const float pit = ramp(cell.border, 2.2f, 3.2f);
    const float wall = 1.15f - 0.25f * ramp(cell.border, 0.5f, 2.5f) * sunlit(cell.outward);
    const float hollow = 0.5f - 0.026f * sunlit(cell.from_centre) - 0.016f * cell.border;
    const float cap = 0.9f + 0.028f * sunlit(cell.from_centre);
    const float honey = kind > 0.7f ? 0.3f * ramp(cell.border, 2, 12) : 0;
    return {lerp(wall, kind < -0.45f ? cap : hollow, pit) + 0.12f * mottle(p, 2), 2 * mottle(p, 2), honey};
}

/// Returns what is set into a panel. `p` is measured from its corner.
SurfaceSample panel_fitting(int id, Point p, Size size) {
    const float kind = hash_noise(id, 7);
    const float inset = std::min({p.x, p.y, size.width - p.x, size.height - p.y});
    if (kind < 0.2f && inset > 7) return {0.5f + 0.5f * ramp(std::abs(cycle(p.y, 4) - 0.5f), 0.15f, 0.35f)};
    if (kind > 0.86f && inset > 6) {
        const float off_line = std::abs(p.y - size.height / 2);
        return {off_line < 3.5f ? 0.45f : 1, 0, 0.6f * ramp(off_line, 1.8f, 0.8f) * ramp(inset, 7, 9)};
    }
    const Point rivet{std::min(p.x, size.width - p.x) - 5, std::min(p.y, size.height - p.y) - 5};
    return {1 - 0.4f * ramp(magnitude(rivet), 1.6f, 0.8f)};
}

SurfaceSample plating_finish(Point p) {
    Size size{48, 48};
    const int row = floor_int(p.y / size.height);
    p.x = std::fmod(p.x + real(row % 2) * size.width / 2, rock_tile.width);
    int id = row * 64 + floor_int(p.x / size.width) * 4;
    const float split = hash_noise(id, 3);
    p = {std::fmod(p.x, size.width), std::fmod(p.y, size.height)};
    if (split < 0.55f) {
        float& length = split < 0.35f ? size.height : size.width;
        float& along = split < 0.35f ? p.y : p.x;
        length /= 2;
        id += along < length ? 1 : 2;
        along = std::fmod(along, length);
    }
    const float near_edge = std::min(p.x, p.y);
    const float far_edge = std::min(size.width - p.x, size.height - p.y);
    const float bevel = 0.32f * ramp(near_edge, 2.6f, 1.6f) - 0.28f * ramp(far_edge, 2.6f, 1.6f);
    const float seam = lerp(0.3f, 1, ramp(std::min(near_edge, far_edge), 0.3f, 1.1f));
    const SurfaceSample fitting = panel_fitting(id, p, size);
    return {(1.06f + 0.13f * vary(id, 1) - 0.003f * (p.x + p.y) + bevel) * seam * fitting.shade, 0,
            fitting.gleam};
}

constexpr std::array finishes{stone_finish, strata_finish, crystal_finish, comb_finish, plating_finish};

/// Soft rock is packed crumbs with veins of ore. Their shapes echo the hard rock's: rubble, flakes,
/// splinters, beads and blocks.
SurfaceSample soft_finish(RockTexture texture, Point p) {
    static const std::array<VoronoiGrid, finishes.size()> crumbs{{{34, 38, 0.95f},
                                                                  {20, 54, 0.8f, 0.2f},
                                                                  {46, 26, 0.95f},
                                                                  {36, 48, 0.45f, 0.25f},
                                                                  {24, 40, 0.3f, 0.25f}}};
    static const VoronoiGrid clods{6, 7, 0.9f};
    const VoronoiCell crumb = crumbs[static_cast<int>(texture)].at(p);
    const float bend = mottle(p, 3);
    const VoronoiCell clod = clods.at(p + Point{bend, mottle({p.y * rock_tile.width / rock_tile.height,
                                                              p.x * rock_tile.height / rock_tile.width},
                                                             3)} *
                                              11);
    const float dome =
        0.26f * sunlit(crumb.outward) * ramp(crumb.border, 3, 0.6f) + 0.014f * sunlit(crumb.from_centre);
    const float gap = lerp(0.66f, 1, ramp(crumb.border, 0, 1.1f));
    const float packed = lerp(1, 0.35f, smooth_ramp(mottle(p, 2), -0.1f, 0.45f));
    const float body = 1.02f + 0.07f * vary(clod.id, 1) + 0.08f * bend + 0.07f * mottle(p, 12);
    const float ore = smooth_ramp(mottle(p, 1) + 0.4f * bend, -0.3f, 0.25f);
    const float seam = lerp(1, 0.62f, ramp(clod.border, 3, 0.6f) * lerp(0.5f, 1, ore));
    return {body * seam * lerp(1, (1 + dome + 0.13f * vary(crumb.id, 1)) * gap, packed),
            2 * vary(crumb.id, 2), 0.85f * ore * ramp(clod.border, 1.1f, 0.3f)};
}

}  // namespace

RockSurface::RockSurface(RockTexture texture, Wall kind, float scale)
    : texture_{texture},
      kind_{kind},
      width_{std::max(1, static_cast<int>(rock_tile.width * scale))},
      rows_(std::max(1, static_cast<int>(rock_tile.height * scale))) {}

int RockSurface::prepare(int rows) {
    int made = 0;
    for (; made < rows && prepared_ < std::ssize(rows_); ++prepared_) {
        made += rows_[prepared_].empty() ? 1 : 0;
        row(prepared_);
    }
    return made;
}

std::span<const RockPixel> RockSurface::row(std::int64_t y) {
    const auto index = wrapped<std::int64_t>(y, std::ssize(rows_));
    std::vector<RockPixel>& grains = rows_[index];
    if (!grains.empty()) return grains;
    grains.reserve(width_);
    const float down = (real(index) + 0.5f) * rock_tile.height / real(rows_.size());
    for (int x = 0; x < width_; ++x) {
        const float across = (real(x) + 0.5f) * rock_tile.width / real(width_);
        const SurfaceSample finish = kind_ == Wall::soft
                                         ? soft_finish(texture_, {across, down})
                                         : finishes[static_cast<int>(texture_)]({across, down});
        grains.push_back({channel(finish.shade * 128), static_cast<std::int8_t>(finish.lift * 8),
                          channel(finish.gleam * 255)});
    }
    return grains;
}

}  // namespace starwake::view
