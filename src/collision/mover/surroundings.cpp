#include "mover/surroundings.hpp"

#include <starwake/collision/impacts.hpp>
#include <starwake/collision/shape_tests.hpp>
#include <starwake/math/trig.hpp>

namespace starwake::detail {
namespace {

/// Returns the lowest pixel of a body's bounds.
Box sole_of(const Shape& body) {
    const Box box = bounds(body);
    const Fixed half = std::min(box.half_size.y, Fixed::ratio(1, 2));
    return {{box.centre.x, box.bottom() - half}, {box.half_size.x, half}};
}

bool overlaps_form(const Shape& body, const Obstacle& obstacle) {
    return std::visit([&](const auto& form) { return overlaps(body, form); }, obstacle.form);
}

std::optional<Impact> impact_on_form(const Shape& body, Vec2 motion, const Obstacle& obstacle) {
    return std::visit([&](const auto& form) { return first_impact(body, motion, form); }, obstacle.form);
}

}  // namespace

Surroundings::Surroundings(const Shape& body, std::span<const Obstacle> obstacles, const MoveOptions& options)
    : body_{body},
      obstacles_{obstacles},
      options_{options},
      steepest_normal_{polar(options.steepest_floor, 1)} {
    if (options.step_height < 0)
        throw std::domain_error{"starwake::move_and_slide: the step height is negative"};
    if (steepest_normal_.x < 0 || steepest_normal_.y > polar(Angle::degrees(85), 1).y)
        throw std::domain_error{"starwake::move_and_slide: the steepest floor is outside 0 to 85 degrees"};
}

bool Surroundings::has_arrived(Vec2 group) const {
    return group == Vec2{} || std::ranges::find(arrived_, group) != arrived_.end();
}

bool Surroundings::counts(const Obstacle& obstacle) const {
    if (obstacle.one_way && (options_.drop_through || among_ == Among::solid_group)) return false;
    return among_ == Among::all || (obstacle.motion == group_) != (among_ == Among::others);
}

Vec2 Surroundings::shift_of(const Obstacle& obstacle) const {
    return has_arrived(obstacle.motion) ? obstacle.motion : Vec2{};
}

std::optional<std::size_t> Surroundings::overlapped(Vec2 at) const {
    for (std::size_t i = 0; i != obstacles_.size(); ++i) {
        const Obstacle& other = obstacles_[i];
        if (!other.one_way && counts(other) && overlaps_form(moved(body_, at - shift_of(other)), other))
            return i;
    }
    return std::nullopt;
}

std::optional<Vec2> Surroundings::way_out(Vec2 at, std::size_t index) const {
    const Shape* shape = std::get_if<Shape>(&obstacles_[index].form);
    if (!shape) return std::nullopt;
    return penetration(moved(body_, at - shift_of(obstacles_[index])), *shape);
}

std::optional<Impact> Surroundings::impact_on(const Obstacle& obstacle, Vec2 at, Vec2 motion) const {
    const Vec2 shift = shift_of(obstacle);
    Shape body = moved(body_, at - shift);
    // One mask may hold many platforms, and the body's head may be in one as it lands on another.
    if (obstacle.one_way && std::holds_alternative<MaskView>(obstacle.form)) body = sole_of(body);
    std::optional<Impact> impact = impact_on_form(body, motion, obstacle);
    if (!impact || (obstacle.one_way && (!is_floor(impact->normal) || overlaps_form(body, obstacle))))
        return std::nullopt;
    impact->point += shift;
    return impact;
}

std::optional<ObstacleHit> Surroundings::earliest(Vec2 at, Vec2 motion) const {
    std::optional<ObstacleHit> first;
    if (motion == Vec2{}) return first;
    // At a tie, the surface that faces most upward counts, so a seam between two floors is no wall.
    const auto rank = [](const Impact& impact) { return std::pair{impact.moment, impact.normal.y}; };
    for (std::size_t i = 0; i != obstacles_.size(); ++i) {
        if (!counts(obstacles_[i])) continue;
        const auto impact = impact_on(obstacles_[i], at, motion);
        if (impact && (!first || rank(*impact) < rank(first->impact))) first = {i, *impact};
    }
    return first;
}

std::optional<ObstacleHit> Surroundings::cast(Vec2 at, Vec2 motion) const {
    std::optional<ObstacleHit> hit = earliest(at, motion);
    if (!hit) return hit;
    // Rounding takes the travel a little off the line of the motion, perhaps into something that the line
    // grazes.
    Vec2& travel = hit->impact.travel;
    for (int tries = 0; tries != 4; ++tries) {
        const auto grazed = earliest(at, travel);
        if (!grazed) return hit;
        travel = grazed->impact.travel;
    }
    travel = {};
    return hit;
}

Vec2 Surroundings::reach(Vec2 at, Vec2 motion) const {
    const auto hit = cast(at, motion);
    return hit ? hit->impact.travel : motion;
}

bool Surroundings::is_floor(Vec2 normal) const {
    // Both normals were rounded.
    return normal.y <= steepest_normal_.y + Fixed::from_raw(2);
}

/// A round body meets the edge of a step with a steep normal, so this looks at the top of the step.
bool Surroundings::is_ledge(Vec2 at, const ObstacleHit& hit) const {
    const Obstacle& ledge = obstacles_[hit.index];
    const Vec2 point = hit.impact.point;
    if (body_bounds().bottom() + at.y - point.y > options_.step_height + standing_gap) return false;
    const Vec2 above =
        point - shift_of(ledge) - Vec2{toward(hit.impact.normal.x, standing_gap), Fixed::ratio(1, 2)};
    const auto top = std::visit([&](const auto& form) { return cast_ray(above, {0, 1}, form); }, ledge.form);
    return top && top->moment != Moment::start() && is_floor(top->normal);
}

bool Surroundings::supports(Vec2 at, const ObstacleHit& hit) const {
    if (is_floor(hit.impact.normal)) return true;
    if (hit.impact.normal.y > -Fixed::ratio(1, 16)) return false;
    const Obstacle& ground = obstacles_[hit.index];
    if (const MaskView* mask = std::get_if<MaskView>(&ground.form)) {
        const auto slope = surface_normal(*mask, hit.impact.point - shift_of(ground), 4);
        const bool is_low =
            body_bounds().bottom() + at.y - hit.impact.point.y < body_bounds().half_size.y / 2;
        if (is_low && slope && is_floor(*slope)) return true;
    }
    return is_ledge(at, hit);
}

std::optional<ObstacleHit> Surroundings::floor_under(Vec2 at, Fixed depth) const {
    const auto hit = cast(at, {0, depth});
    if (!hit) return hit;
    at += hit->impact.travel;
    // A body that is wedged between two steep slopes stands on them.
    if (supports(at, *hit) || earliest(at, {toward(hit->impact.normal.x, standing_gap), 0})) return hit;
    return std::nullopt;
}

Fixed Surroundings::steepest_fall(Fixed distance) const {
    constexpr std::int64_t deepest = 4096 * Fixed::one;
    return Fixed::from_wide(
        std::min(deepest, abs(distance).wide() * steepest_normal_.x.wide() / -steepest_normal_.y.wide()));
}

}  // namespace starwake::detail
