#include <vector>

#include "collision/masks.hpp"
#include "support/catch.hpp"

using namespace starwake;

namespace {

constexpr Fixed quarter_px = Fixed::ratio(1, 4);

bool is_clear(Box hull, Walls walls) {
    return !overlaps(hull, walls, Solid::rock_and_fence);
}

/// Two rooms are joined by a shaft, of which the lower would be a pocket on its own.
WallMask rooms_and_shaft(int shaft_width) {
    WallMask mask{200, 300};
    for (int y = 150; y < 300; ++y) {
        mask.set_span(y, 0, 200, Wall::rock);
        mask.set_span(y, 100, 100 + (y < 270 ? shaft_width : 30), Wall::none);
    }
    return mask;
}

/// This tries every centre of a lattice of quarter pixels, which is all that matter when the sizes and edges
/// lie on it, and floods those that reach the top.
class QuarterLattice {
public:
    QuarterLattice(Vec2 half_size, Box centres, Walls walls)
        : corner_{centres.centre - centres.half_size},
          width_{(centres.half_size.x * 8).floor() + 1},
          height_{(centres.half_size.y * 8).floor() + 1} {
        for (int i = 0; i < width_ * height_; ++i) free_.push_back(is_clear({place(i), half_size}, walls));
        reached_.resize(free_.size());
        for (int x = 0; x < width_; ++x) flood(x, 0);
    }

    std::optional<Vec2> nearest_free(Vec2 from) const { return nearest(free_, from); }
    std::optional<Vec2> nearest_reached(Vec2 from) const { return nearest(reached_, from); }

private:
    Vec2 place(int i) const { return corner_ + Vec2{i % width_, i / width_} * quarter_px; }

    void flood(int x, int y) {
        const int i = y * width_ + x;
        if (x < 0 || x >= width_ || y < 0 || y >= height_ || !free_[i] || reached_[i]) return;
        reached_[i] = true;
        for (const int step : {-1, 1}) {
            flood(x + step, y);
            flood(x, y + step);
        }
    }

    std::optional<Vec2> nearest(const std::vector<bool>& among, Vec2 from) const {
        std::optional<Vec2> best;
        for (int i = 0; i < width_ * height_; ++i) {
            if (among[i] && (!best || length_squared(place(i) - from) < length_squared(*best - from)))
                best = place(i);
        }
        return best;
    }

    Vec2 corner_;
    int width_, height_;
    std::vector<bool> free_, reached_;
};

}  // namespace

TEST_CASE("open places: a hull of any width finds, and keeps its place in, a shaft that just holds it") {
    const Box field{{100, 150}, {100, 150}};
    for (int quarters = 1; quarters <= 64; ++quarters) {
        const Fixed width = quarter_px * quarters, half = width / 2;
        const WallMask mask = rooms_and_shaft(width.ceil());
        const auto place = [&](Vec2 centre, Box area) {
            return nearest_open_place({centre, {half, half}}, area, {&mask});
        };
        const Vec2 in_shaft{100 + half, 210 + test::raw(7)};
        CHECK(place(in_shaft, field) == in_shaft);
        CHECK(place({90, in_shaft.y}, {{100, 210}, {100, 40}}) == in_shaft);
        CHECK(place({115, 285}, field) == Vec2{115, 285});
        const WallMask too_narrow = rooms_and_shaft(width.ceil() - 1);
        CHECK(nearest_open_place({{115, 285}, {half, half}}, field, {&too_narrow})->y < 150);
    }
}

TEST_CASE("open places: a hull of no size stays off a wall that lies just outside the area") {
    const WallMask mask = test::drawn_mask({"#.."}, 4);
    CHECK(nearest_open_place({{0, 2}, {}}, {{8, 2}, {4, 2}}, {&mask}) == Vec2{4 + test::raw(1), 2});
}

TEST_CASE("open places: the answer is that of trying every quarter pixel") {
    int decided = 0;
    for (int round = 0; round < 300; ++round) {
        test::RandomShapes random{static_cast<std::uint64_t>(round), 4, quarter_px};
        const WallMask mask = test::random_mask(random.rng(), 12, 12, 4 + round % 12);
        const Walls walls{&mask, random.number().wide(), round % 2 == 1};
        const Vec2 half = random.box().half_size + Vec2{quarter_px, quarter_px};
        const Box centres{Vec2{6, 6} + random.box().half_size, random.box().half_size * (1 + round % 2)};
        const Box area{centres.centre, centres.half_size + half};
        const QuarterLattice lattice{half, centres, walls};
        for (int i = 0; i < 6; ++i) {
            const Vec2 from = centres.centre + random.vec();
            CAPTURE(round, from, half, area);
            const auto found = nearest_open_place({from, half}, area, walls);
            const auto free = lattice.nearest_free(from), reached = lattice.nearest_reached(from);
            REQUIRE(found.has_value() == free.has_value());
            if (!found) continue;
            REQUIRE(lattice.nearest_free(*found) == found);
            REQUIRE(nearest_open_place({*found, half}, area, walls) == found);
            if (reached) REQUIRE(length_squared(*found - from) <= length_squared(*reached - from));
            // A place that reaches the top is no pocket, whatever its room.
            if (free == reached) REQUIRE(found == free);
            decided += free == reached;
        }
    }
    CHECK(decided > 500);
}
