#include "peer_sweeps.hpp"

#include <memory>

#include <box2d/b2_distance.h>
#include <box2d/b2_settings.h>
#include <chipmunk/chipmunk.h>

namespace starwake::bench {
namespace {

struct Rounded {
    std::vector<b2Vec2> corners;
    float radius;
};

b2Vec2 for_box2d(Vec2 v) {
    return {to_float(v.x), to_float(v.y)};
}

cpVect for_chipmunk(b2Vec2 v) {
    return {v.x, v.y};
}

Rounded rounded(const Shape& shape) {
    return std::visit(
        [](const detail::Outline& outline) {
            Rounded result{{}, to_float(outline.radius())};
            for (const Vec2 corner : outline.corners())
                result.corners.push_back(for_box2d(outline.origin() + corner));
            return result;
        },
        shape);
}

/// Box2D gives each shape with corners a skin of 0.01 units, and stops within about that. With a unit to the
/// pixel that is less than a game would notice; it also takes that skin off the sum of the radii.
Peer box2d_peer(const std::vector<Sweep>& sweeps) {
    const auto shapes = std::make_shared<std::vector<Rounded>>();
    shapes->reserve(2 * sweeps.size());
    const auto proxy_of = [&](const Shape& shape) {
        const Rounded& kept = shapes->emplace_back(rounded(shape));
        b2DistanceProxy proxy;
        proxy.Set(kept.corners.data(), static_cast<int>(kept.corners.size()), kept.radius);
        return proxy;
    };
    std::vector<b2ShapeCastInput> inputs;
    inputs.reserve(sweeps.size());
    const b2Transform unmoved{{0, 0}, b2Rot{0}};
    for (const Sweep& sweep : sweeps)
        inputs.push_back(
            {proxy_of(sweep.still), proxy_of(sweep.moving), unmoved, unmoved, for_box2d(sweep.motion)});
    return {"Box2D", [shapes, inputs](std::vector<Answer>& answers) {
                for (std::size_t i = 0; i != inputs.size(); ++i) {
                    b2ShapeCastOutput out;
                    answers[i] = b2ShapeCast(&out, &inputs[i])
                                     ? Answer{out.lambda, out.normal.x, out.normal.y}
                                     : Answer{};
                }
            }};
}

std::shared_ptr<cpShape> chipmunk_shape(const Rounded& shape) {
    std::vector<cpVect> corners(shape.corners.size());
    std::ranges::transform(shape.corners, corners.begin(), for_chipmunk);
    cpShape* made = corners.size() == 1 ? cpCircleShapeNew(nullptr, shape.radius, corners[0])
                    : corners.size() == 2
                        ? cpSegmentShapeNew(nullptr, corners[0], corners[1], shape.radius)
                        : cpPolyShapeNewRaw(nullptr, static_cast<int>(corners.size()), corners.data(), 0);
    cpShapeUpdate(made, cpTransformIdentity);
    return {made, cpShapeFree};
}

/// Chipmunk sweeps only circles. When the circle is the still shape, it is swept the other way.
Peer chipmunk_peer(const std::vector<Sweep>& sweeps) {
    struct Query {
        std::shared_ptr<cpShape> shape;
        cpVect from, to;
        double radius;
    };
    const bool reversed = !std::holds_alternative<Circle>(sweeps.front().moving);
    std::vector<Query> queries;
    for (const Sweep& sweep : sweeps) {
        const Circle circle = std::get<Circle>(reversed ? sweep.still : sweep.moving);
        const Vec2 to = circle.centre + (reversed ? -sweep.motion : sweep.motion);
        queries.push_back({chipmunk_shape(rounded(reversed ? sweep.moving : sweep.still)),
                           for_chipmunk(for_box2d(circle.centre)), for_chipmunk(for_box2d(to)),
                           to_double(circle.radius)});
    }
    return {"Chipmunk2D", [queries, way = reversed ? -1.0 : 1.0](std::vector<Answer>& answers) {
                for (std::size_t i = 0; i != queries.size(); ++i) {
                    const Query& query = queries[i];
                    cpSegmentQueryInfo out;
                    answers[i] =
                        cpShapeSegmentQuery(query.shape.get(), query.from, query.to, query.radius, &out)
                            ? Answer{static_cast<float>(out.alpha), static_cast<float>(way * out.normal.x),
                                     static_cast<float>(way * out.normal.y)}
                            : Answer{};
                }
            }};
}

}  // namespace

std::vector<Peer> sweep_peers(const std::vector<Sweep>& sweeps) {
    std::vector<Peer> peers{box2d_peer(sweeps)};
    if (std::holds_alternative<Circle>(sweeps.front().moving) ||
        std::holds_alternative<Circle>(sweeps.front().still))
        peers.push_back(chipmunk_peer(sweeps));
    return peers;
}

}  // namespace starwake::bench
