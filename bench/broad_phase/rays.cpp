// Rays of up to 2,000 px find the first of 10,000 circles, boxes, hexagons and segments, with its point and
// normal. They start in the open, since the libraries differ over a start inside a shape.

#include <algorithm>
#include <cstdio>
#include <memory>
#include <stdexcept>

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>
#include <unistd.h>

#include <starwake/collision.hpp>
#include <starwake/math/floating.hpp>
#include <starwake/math/rng.hpp>

#include "benchmarks.hpp"

namespace starwake::bench {
namespace {

constexpr int field_size = 5000;
constexpr int no_shape = -1;

struct Ray {
    Vec2 from, motion;
};

Vec2 random_place(Rng& rng) {
    return {rng.between(Fixed{0}, Fixed{field_size}), rng.between(Fixed{0}, Fixed{field_size})};
}

Shape random_shape(Rng& rng) {
    const Vec2 centre = random_place(rng);
    const Fixed size = rng.between(Fixed{4}, Fixed{12});
    const Angle angle = Angle::from_raw(rng.next());
    const int kind = rng.between(0, 3);
    if (kind == 0) return Circle{centre, size};
    if (kind == 1) return Box{centre, {size, rng.between(Fixed{4}, Fixed{12})}};
    if (kind == 2) return Segment{centre - polar(angle, size), centre + polar(angle, size)};
    std::array<Vec2, 6> corners;
    for (int i = 0; i != 6; ++i) corners[i] = centre + polar(angle + Angle::degrees(60 * i), size);
    return Polygon{corners};
}

/// Gives the corners of anything but a circle, each turned into a peer's point.
template <class Convert>
auto corners_of(const Shape& shape, Convert convert) {
    std::vector<decltype(convert(Vec2{}))> corners;
    std::visit(
        [&](const auto& held) {
            const detail::Outline outline{held};
            for (const Vec2 corner : outline.corners()) corners.push_back(convert(outline.origin() + corner));
        },
        shape);
    return corners;
}

class Box2dRays {
public:
    explicit Box2dRays(std::span<const Shape> shapes) {
        entries_.reserve(shapes.size());
        for (const Shape& shape : shapes) {
            Entry& entry = entries_.emplace_back(Entry{shape_of(shape), static_cast<int>(entries_.size())});
            b2AABB aabb;
            entry.shape->ComputeAABB(&aabb, identity_, 0);
            tree_.CreateProxy(aabb, &entry);
        }
    }

    int first(Ray ray) {
        first_ = no_shape;
        tree_.RayCast(this, {metres_of(ray.from), metres_of(ray.from + ray.motion), 1});
        return first_;
    }

    float RayCastCallback(const b2RayCastInput& input, int proxy) {
        const Entry& entry = *static_cast<Entry*>(tree_.GetUserData(proxy));
        b2RayCastOutput output;
        if (!entry.shape->RayCast(&output, input, identity_, 0)) return input.maxFraction;
        first_ = entry.index;
        return output.fraction;
    }

private:
    struct Entry {
        std::unique_ptr<b2Shape> shape;
        int index;
    };

    static float metres(Fixed pixels) { return static_cast<float>(pixels.raw()) / (16 * Fixed::one); }
    static b2Vec2 metres_of(Vec2 v) { return {metres(v.x), metres(v.y)}; }

    static std::unique_ptr<b2Shape> shape_of(const Shape& shape) {
        if (const auto* circle = std::get_if<Circle>(&shape)) {
            auto made = std::make_unique<b2CircleShape>();
            made->m_p = metres_of(circle->centre);
            made->m_radius = metres(circle->radius);
            return made;
        }
        const std::vector<b2Vec2> corners = corners_of(shape, metres_of);
        if (corners.size() == 2) {
            auto made = std::make_unique<b2EdgeShape>();
            made->SetTwoSided(corners[0], corners[1]);
            return made;
        }
        auto made = std::make_unique<b2PolygonShape>();
        made->Set(corners.data(), static_cast<int>(corners.size()));
        return made;
    }

    b2Transform identity_{{0, 0}, b2Rot{0}};
    b2DynamicTree tree_;
    std::vector<Entry> entries_;
    int first_ = no_shape;
};

/// A Chipmunk2D that was built with its assertions says so on standard output, where the figures go.
cpSpace* new_space() {
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpace* space = cpSpaceNew();
    std::fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    return space;
}

class ChipmunkRays {
public:
    /// With no cell size, it uses the tree.
    ChipmunkRays(std::span<const Shape> shapes, int cell_size) {
        if (cell_size != 0)
            cpSpaceUseSpatialHash(space_.get(), cell_size, static_cast<int>(10 * shapes.size()));
        indices_.reserve(shapes.size());
        for (const Shape& shape : shapes) {
            cpShape* made = shapes_.emplace_back(shape_of(shape), cpShapeFree).get();
            cpShapeSetUserData(made, &indices_.emplace_back(static_cast<int>(indices_.size())));
            cpSpaceAddShape(space_.get(), made);
        }
        if (cell_size == 0) cpBBTreeOptimize(space_->staticShapes);
    }

    int first(Ray ray) const {
        cpSegmentQueryInfo info;
        const cpShape* shape = cpSpaceSegmentQueryFirst(
            space_.get(), point_of(ray.from), point_of(ray.from + ray.motion), 0, CP_SHAPE_FILTER_ALL, &info);
        return shape == nullptr ? no_shape : *static_cast<int*>(cpShapeGetUserData(shape));
    }

private:
    static cpVect point_of(Vec2 v) { return cpv(to_double(v.x), to_double(v.y)); }

    cpShape* shape_of(const Shape& shape) const {
        cpBody* body = cpSpaceGetStaticBody(space_.get());
        if (const auto* circle = std::get_if<Circle>(&shape))
            return cpCircleShapeNew(body, to_double(circle->radius), point_of(circle->centre));
        const std::vector<cpVect> corners = corners_of(shape, point_of);
        if (corners.size() == 2) return cpSegmentShapeNew(body, corners[0], corners[1], 0);
        return cpPolyShapeNew(body, static_cast<int>(corners.size()), corners.data(), cpTransformIdentity, 0);
    }

    std::vector<int> indices_;
    std::vector<std::unique_ptr<cpShape, void (*)(cpShape*)>> shapes_;
    std::unique_ptr<cpSpace, void (*)(cpSpace*)> space_{new_space(), cpSpaceFree};
};

class OurRays {
public:
    explicit OurRays(std::span<const Shape> shapes) : shapes_{shapes} {
        for (const Shape& shape : shapes) broad_phase_.add(bounds(shape));
    }

    int first(Ray ray) const {
        const auto hit = cast_ray(ray.from, ray.motion, broad_phase_, shapes_);
        return hit ? static_cast<int>(hit->index) : no_shape;
    }

    Ray ray_from_the_open(Rng& rng) {
        Vec2 from = random_place(rng);
        while (!broad_phase_.touching({from, {1, 1}}).empty()) from = random_place(rng);
        const Angle direction = Angle::from_raw(rng.next());
        return {from, polar(direction, rng.between(Fixed{50}, Fixed{2000}))};
    }

private:
    std::span<const Shape> shapes_;
    BroadPhase broad_phase_;
};

/// The peers round, so a ray that all but grazes a shape may hit another there.
void require_agreement(const std::vector<int>& ours, const std::vector<int>& theirs,
                       const std::string& peer) {
    std::size_t differences = 0;
    for (std::size_t i = 0; i != ours.size(); ++i)
        differences += static_cast<std::size_t>(ours[i] != theirs[i]);
    if (differences > ours.size() / 1000)
        throw std::runtime_error{"collision/rays: " + peer + " hit other shapes"};
}

}  // namespace

void time_rays(const Session& session) {
    if (!session.wants("collision/rays")) return;
    Rng rng{1};
    std::vector<Shape> shapes(10'000);
    std::ranges::generate(shapes, [&] { return random_shape(rng); });
    OurRays ours{shapes};
    Box2dRays box2d{shapes};
    ChipmunkRays tree{shapes, 0}, fine_hash{shapes, 16}, hash{shapes, 32}, coarse_hash{shapes, 64};
    const std::array<std::string, 6> names{"Starwake",
                                           "Box2D tree",
                                           "Chipmunk2D tree",
                                           "Chipmunk2D hash, 16 px",
                                           "Chipmunk2D hash, 32 px",
                                           "Chipmunk2D hash, 64 px"};

    std::vector<Ray> rays(10'000);
    std::array<std::vector<int>, names.size()> hits;
    std::vector<std::function<void()>> sides;
    const auto add_side = [&](auto& side) {
        std::vector<int>& found = hits[sides.size()];
        found.resize(rays.size());
        sides.emplace_back(
            [&] { std::ranges::transform(rays, found.begin(), [&](Ray ray) { return side.first(ray); }); });
    };
    add_side(ours);
    add_side(box2d);
    for (ChipmunkRays* side : {&tree, &fine_hash, &hash, &coarse_hash}) add_side(*side);
    const auto check_and_draw = [&] {
        for (std::size_t i = 1; i != sides.size(); ++i) require_agreement(hits[0], hits[i], names[i]);
        std::ranges::generate(rays, [&] { return ours.ray_from_the_open(rng); });
    };
    check_and_draw();
    const std::vector<double> times = interleaved_medians(sides, 15, check_and_draw, Timer::processor);
    const auto peer = std::min_element(times.begin() + 1, times.end());
    const auto count = static_cast<double>(rays.size());
    const auto misses = static_cast<double>(std::ranges::count(hits[0], no_shape));
    session.report({"collision/rays",
                    times[0] / count,
                    names[peer - times.begin()],
                    *peer / count,
                    {{"percent_hit", 100 * (1 - misses / count)}, {"box2d_us", times[1] / count}}});
}

}  // namespace starwake::bench
