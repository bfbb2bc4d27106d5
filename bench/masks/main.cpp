// This program times rays, overlaps and carving on a mask, beside pygame's masks and a plain pixel walk.

#include <cmath>
#include <stdexcept>

#include <fmt/format.h>
#include <starwake/collision.hpp>
#include <starwake/math/rng.hpp>

#include "harness/harness.hpp"
#include "masks/pygame_mask.hpp"

namespace starwake::bench {
namespace {

constexpr int side = 4096;
constexpr int rounds = 31;

/// Returns lumpy islands, which cover about a fifth of the square.
Mask islands() {
    Rng rng{1};
    Mask mask{side, side};
    for (int island = 0; island != 40; ++island) {
        const Vec2 middle{rng.between(0, side), rng.between(0, side)};
        for (int lump = 0; lump != 40; ++lump)
            mask.fill(
                Circle{middle + Vec2{rng.between(-150, 150), rng.between(-110, 110)}, rng.between(4, 70)});
    }
    return mask;
}

Mask disc(int size) {
    const Fixed half = Fixed::ratio(size, 2);
    Mask mask{size, size};
    mask.fill(Circle{{half, half}, half});
    return mask;
}

void require_agreement(bool agree, std::string_view name) {
    if (!agree) throw std::runtime_error{fmt::format("{}: the two sides disagree", name)};
}

/// This prints the cases of one benchmark, and then their geometric mean under its own name.
class Cases {
public:
    Cases(const Session& session, std::string name, std::string peer)
        : session_{session}, mean_{std::move(name), 0, std::move(peer)} {}

    void add(std::string_view name, const std::vector<double>& medians, std::size_t calls,
             std::vector<std::pair<std::string, double>> facts) {
        facts.emplace_back("calls", static_cast<double>(calls));
        session_.report(
            {fmt::format("{}/{}", mean_.name, name), medians[0], mean_.peer, medians[1], std::move(facts)});
        mean_.ours_us += std::log(medians[0]);
        mean_.peer_us += std::log(medians[1]);
        least_ = std::min(least_, medians[1] / medians[0]);
        ++count_;
    }

    void finish() const {
        session_.report({mean_.name,
                         std::exp(mean_.ours_us / count_),
                         mean_.peer,
                         std::exp(mean_.peer_us / count_),
                         {{"least_ratio", least_}}});
    }

private:
    const Session& session_;
    Result mean_;
    double least_ = HUGE_VAL;
    int count_ = 0;
};

struct Ray {
    Vec2 from, motion;
};

/// Steps through every pixel on the ray, as Amanatides and Woo do. Returns the fraction of the motion made,
/// or -1 for a miss.
double walk_pixels(Ray ray, const BitGrid& pixels) {
    int x = ray.from.x.floor(), y = ray.from.y.floor();
    const int step_x = ray.motion.x < 0 ? -1 : 1, step_y = ray.motion.y < 0 ? -1 : 1;
    const double pace_x = Fixed::one / std::abs(static_cast<double>(ray.motion.x.raw()));
    const double pace_y = Fixed::one / std::abs(static_cast<double>(ray.motion.y.raw()));
    double next_x = std::abs(x + (step_x > 0) - static_cast<double>(ray.from.x.raw()) / Fixed::one) * pace_x;
    double next_y = std::abs(y + (step_y > 0) - static_cast<double>(ray.from.y.raw()) / Fixed::one) * pace_y;
    for (double time = 0; time <= 1 && static_cast<unsigned>(x | y) < side;) {
        if (is_set(pixels.row(y), x)) return time;
        if (next_x < next_y) {
            time = next_x;
            next_x += pace_x;
            x += step_x;
        } else {
            time = next_y;
            next_y += pace_y;
            y += step_y;
        }
    }
    return -1;
}

/// The rays start in the open, and go every way.
std::vector<Ray> rays_of_length(int length, const Mask& terrain) {
    Rng rng{2};
    const auto coordinate = [&] { return Fixed::from_raw(rng.between(0, side * Fixed::one - 1) | 1); };
    std::vector<Ray> rays;
    while (rays.size() != 4000) {
        const Vec2 from{coordinate(), coordinate()};
        const double angle = rng.between(1, 62831) / 1e4;
        const auto part = [&](double share) {
            return Fixed::from_wide(std::llround(share * length * Fixed::one));
        };
        if (!terrain.at(from.x.floor(), from.y.floor()))
            rays.push_back({from, {part(std::cos(angle)), part(std::sin(angle))}});
    }
    return rays;
}

void time_rays(Cases cases, const Mask& terrain) {
    BitGrid pixels{side, side};
    for (int y = 0; y != side; ++y) std::ranges::copy(terrain.row(y), pixels.row(y).begin());
    for (const int length : {100, 400, 1000, 4000}) {
        const std::vector<Ray> rays = rays_of_length(length, terrain);
        std::vector<double> ours(rays.size()), theirs(rays.size());
        const auto cast = [&] {
            for (std::size_t i = 0; i != rays.size(); ++i) {
                const auto hit = cast_ray(rays[i].from, rays[i].motion, PlacedMask{&terrain});
                ours[i] = hit ? static_cast<double>(hit->moment.raw()) / Moment::one : -1;
            }
        };
        const auto walk = [&] {
            for (std::size_t i = 0; i != rays.size(); ++i) theirs[i] = walk_pixels(rays[i], pixels);
        };
        const auto medians = interleaved_medians({cast, walk}, rounds, {}, Timer::processor);
        require_agreement(
            std::ranges::equal(ours, theirs, [](double a, double b) { return std::abs(a - b) < 1e-8; }),
            "rays");
        const auto hits = std::ranges::count_if(ours, [](double time) { return time >= 0; });
        cases.add(fmt::format("{}", length), medians, rays.size(), {{"hits", static_cast<double>(hits)}});
    }
    cases.finish();
}

/// Returns whole-pixel corners for a square, since pygame has no others.
template <class Wanted>
std::vector<Vec2> corners_for(int size, std::size_t count, Wanted wanted) {
    Rng rng{3};
    std::vector<Vec2> corners;
    while (corners.size() != count) {
        const Vec2 corner{rng.between(0, side - size), rng.between(0, side - size)};
        if (wanted(corner)) corners.push_back(corner);
    }
    return corners;
}

template <class Test>
void time_overlap(Cases& cases, std::string_view name, const Bitmask* terrain, const Mask& sprite,
                  Test test) {
    const std::vector<Vec2> corners = corners_for(sprite.width(), 20000, [](Vec2) { return true; });
    const PygameMask peer_sprite = pygame_mask(sprite);
    std::vector<int> ours(corners.size()), theirs(corners.size());
    const auto our_side = [&] {
        for (std::size_t i = 0; i != corners.size(); ++i) ours[i] = test(corners[i]);
    };
    const auto their_side = [&] {
        for (std::size_t i = 0; i != corners.size(); ++i)
            theirs[i] =
                bitmask_overlap(terrain, peer_sprite.get(), corners[i].x.floor(), corners[i].y.floor());
    };
    const auto medians = interleaved_medians({our_side, their_side}, rounds, {}, Timer::processor);
    require_agreement(ours == theirs, name);
    cases.add(fmt::format("{}-{}", name, sprite.width()), medians, corners.size(),
              {{"hits", static_cast<double>(std::ranges::count(ours, 1))}});
}

void time_overlaps(Cases cases, const Mask& terrain) {
    const PygameMask peer_terrain = pygame_mask(terrain);
    const PlacedMask placed{&terrain};
    for (const int size : {8, 16, 32, 64, 128, 256}) {
        const Vec2 half{size / 2, size / 2};
        const Mask round = disc(size);
        Mask square{size, size};
        square.fill(Box{half, half});
        time_overlap(cases, "box", peer_terrain.get(), square, [&](Vec2 corner) {
            return overlaps(Box{corner + half, half}, placed);
        });
        time_overlap(cases, "mask", peer_terrain.get(), round, [&](Vec2 corner) {
            return overlaps(PlacedMask{&round, corner}, placed);
        });
    }
    cases.finish();
}

/// Every hole has its centre in rock that no earlier hole has taken. The holes are filled in between rounds.
void time_carving(Cases cases, Mask terrain) {
    constexpr int size = 32;
    const Vec2 half{size / 2, size / 2};
    const Mask hole = disc(size);
    Mask dug = terrain;
    const std::vector<Vec2> corners = corners_for(size, 2000, [&](Vec2 corner) {
        const Vec2 centre = corner + half;
        return dug.at(centre.x.floor(), centre.y.floor()) && dug.carve(Circle{centre, half.x}) != 0;
    });
    const Mask whole = terrain;
    const PygameMask peer_terrain = pygame_mask(whole), peer_whole = pygame_mask(whole),
                     peer_hole = pygame_mask(hole);
    const auto erase = [&] {
        for (const Vec2 corner : corners)
            bitmask_erase(peer_terrain.get(), peer_hole.get(), corner.x.floor(), corner.y.floor());
    };
    const auto restore = [&] {
        require_agreement(terrain == dug && bitmask_count(peer_terrain.get()) == dug.count(), "carving");
        terrain.fill(PlacedMask{&whole});
        bitmask_draw(peer_terrain.get(), peer_whole.get(), 0, 0);
    };
    const auto time = [&](std::string_view name, const std::function<void()>& carve) {
        cases.add(name, interleaved_medians({carve, erase}, rounds, restore, Timer::processor),
                  corners.size(), {{"pixels", static_cast<double>(whole.count() - dug.count())}});
    };
    time("circle", [&] {
        for (const Vec2 corner : corners) terrain.carve(Circle{corner + half, half.x});
    });
    time("mask", [&] {
        for (const Vec2 corner : corners) terrain.carve(PlacedMask{&hole, corner});
    });
    cases.finish();
}

void time_masks(const Session& session) {
    const std::string rays = "collision/mask-rays", overlap = "collision/mask-overlap",
                      carve = "collision/mask-carve";
    if (session.wants(rays)) time_rays({session, rays, "pixel walk"}, islands());
    if (session.wants(overlap)) time_overlaps({session, overlap, "pygame"}, islands());
    if (session.wants(carve)) time_carving({session, carve, "pygame"}, islands());
}

}  // namespace
}  // namespace starwake::bench

int main(int argc, char** argv) {
    return starwake::bench::run(argc, argv, starwake::bench::time_masks);
}
