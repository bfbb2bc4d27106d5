#include <starwake/collision/shape_tests.hpp>

#include "difference.hpp"

namespace starwake::detail {
namespace {

/// Starting on top makes up the first of equally short ways out.
Rim whole_rim(const Outline& moving, const Outline& still) {
    return {moving, still, {0, 1}};
}

/// Says whether the origin lies square to the rim's edge, on either side.
bool is_beside_edge(const Rim& rim) {
    return dot(rim.corner(), rim.edge()) <= 0 && dot(rim.corner() + rim.edge(), rim.edge()) >= 0;
}

/// Returns the nearest face if the origin is outside the corners.
std::optional<Face> outer_face(Rim rim) {
    if (rim.edge_count() == 0 && (rim.corner().x | rim.corner().y) != 0)
        return rim.corner_face(-rim.corner());
    for (std::size_t left = rim.edge_count(); left != 0; --left) {
        if (cross(rim.edge(), rim.corner()) > 0 && is_beside_edge(rim)) return rim.edge_face();
        const WideVec arriving = rim.edge();
        rim.advance();
        if (dot(rim.corner(), arriving) < 0 && dot(rim.corner(), rim.edge()) > 0)
            return rim.corner_face(-rim.corner());
    }
    return std::nullopt;
}

bool is_shallower(const Face& a, const Face& b) {
    return sign([&](auto as) {
               return squared(a.height(as)) * dot(as, b.normal, b.normal) -
                      squared(b.height(as)) * dot(as, a.normal, a.normal);
           }) < 0;
}

/// The origin must be among the corners, or on an edge.
Face inner_face(Rim rim) {
    std::optional<Face> best;
    for (std::size_t left = rim.edge_count(); left != 0; --left, rim.advance()) {
        if (is_beside_edge(rim) && (!best || is_shallower(rim.edge_face(), *best))) best = rim.edge_face();
    }
    return best.value_or(rim.corner_face({0, -1}));
}

/// Returns one part of the move to the widened face, rounded away from zero.
std::int64_t part_of_push(const Face& face, std::int64_t normals_part) {
    const std::int64_t share = std::abs(normals_part), radius = face.radius;
    const As<double> roughly;
    const double square = dot(roughly, face.normal, face.normal);
    const double guess =
        roughly(share) * (roughly(radius) * std::sqrt(square) - face.height(roughly)) / square;
    constexpr std::int64_t too_far = std::int64_t{1} << 32;
    const std::int64_t size = 1 + last_holding(0, too_far, guess, [&](std::int64_t part) {
                                  return sign([&](auto as) {
                                             const auto length = dot(as, face.normal, face.normal);
                                             return plus_root(as(part) * length + as(share) * face.height(as),
                                                              as(-share) * as(radius), length);
                                         }) < 0;
                              });
    return normals_part < 0 ? -size : size;
}

}  // namespace

Face nearest_face(const Outline& moving, const Outline& still) {
    const Rim rim = whole_rim(moving, still);
    const std::optional<Face> outer = outer_face(rim);
    return outer ? *outer : inner_face(rim);
}

bool outlines_meet(const Outline& a, const Outline& b, Edge edge) {
    const Rim rim = whole_rim(a, b);
    if (const std::optional<Face> outer = outer_face(rim)) return outer->gap_sign() < edge;
    return edge == edge_hits || inner_face(rim).gap_sign() < 0;
}

std::optional<Vec2> outline_penetration(const Outline& a, const Outline& b) {
    const Face face = nearest_face(a, b);
    if (face.gap_sign() >= 0) return std::nullopt;
    return narrowed({part_of_push(face, face.normal.x), part_of_push(face, face.normal.y)});
}

}  // namespace starwake::detail
