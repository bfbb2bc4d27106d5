#include "mover/walker.hpp"

#include <starwake/collision/detail/entry.hpp>

namespace starwake::detail {
namespace {

constexpr int most_deflections = 8;

/// This is more than the rounding of a normal can turn a motion into its surface.
Fixed bias_for(Vec2 motion) {
    return Fixed::from_wide(3 + (std::abs(motion.x.wide()) + std::abs(motion.y.wide())) / 16384);
}

/// Returns the part of a motion that runs along a surface, turned a little outward unless that is exact.
Vec2 deflected(Vec2 motion, Vec2 normal) {
    const Vec2 along = motion - normal * component(motion, normal);
    const bool exact = (normal.x == 0 || normal.y == 0) && along != motion;
    if (exact || std::max(abs(along.x), abs(along.y)) <= bias_for(motion)) return exact ? along : Vec2{};
    return along + normal * bias_for(motion);
}

/// Returns at most 1 px of the way up a floor, so that a bump does not throw the body into the air.
Vec2 stride_up(Fixed distance, Vec2 normal) {
    const Fixed across = std::clamp(distance, normal.y, -normal.y);
    const Vec2 stride{across, std::min(across * normal.x / -normal.y, Fixed{})};
    return stride - Vec2{0, 2 * bias_for(stride) / -normal.y};
}

Fixed within_a_pixel(Fixed distance) {
    return std::clamp<Fixed>(distance, -1, 1);
}

}  // namespace

Vec2 Walker::shoved(Vec2 motion) {
    around_.options().gravity ? fly(motion) : skid(motion);
    return at_;
}

Vec2 Walker::steered(Vec2 motion) {
    const MoveOptions& options = around_.options();
    const Vec2 start = at_;
    if (!options.gravity) {
        if (skid(motion) && options.step_height != 0) pass_pixels(motion, at_ - start);
        return at_;
    }
    const Fixed depth = options.step_height + around_.steepest_fall(motion.x) + standing_gap;
    if (motion.y >= 0 && around_.floor_under(at_, standing_gap)) {
        walk(motion.x);
        if (!settle(depth + std::max(start.y - at_.y, Fixed{}))) fly({0, motion.y});
    } else if (fly(motion) && motion.y >= 0) {
        settle(depth + 1);
    }
    return at_;
}

/// Goes as far as the first obstacle, and takes that from `rest`.
std::optional<ObstacleHit> Walker::advance(Vec2& rest) {
    const auto hit = around_.cast(at_, rest);
    const Vec2 made = hit ? hit->impact.travel : rest;
    at_ += made;
    rest -= made;
    return hit;
}

void Walker::note_wall(Vec2 normal) {
    const bool too_steep = around_.options().gravity && normal.y < 0;
    sides_.add(side_facing(-normal.x.wide(), too_steep ? 0 : -normal.y.wide()));
}

/// Says whether the body landed.
bool Walker::fly(Vec2 motion) {
    Vec2 rest = motion;
    for (int turns = 0; turns != most_deflections && dot(rest, motion) > 0; ++turns) {
        const auto hit = advance(rest);
        if (!hit) break;
        const Vec2 normal = hit->impact.normal;
        const bool lands = around_.supports(at_, *hit);
        if (lands || (rest.y >= 0 && step_up(rest.x, within_a_pixel(around_.options().step_height)))) {
            sides_.add(Side::bottom);
            // Only the body's own motion takes it along a floor, and not what a steep slope made of its fall.
            walk(std::clamp(rest.x, std::min(motion.x, Fixed{}), std::max(motion.x, Fixed{})));
            return true;
        }
        note_wall(normal);
        const bool would_climb = normal.y < 0 && rest.x.wide() * normal.x.wide() < 0;
        rest = would_climb ? Vec2{0, rest.y} : deflected(rest, normal);
    }
    return false;
}

/// Goes a distance in x, over floors and steps.
void Walker::walk(Fixed distance) {
    Vec2 stride{distance, 0};
    for (int turns = 64 + 8 * abs(distance).ceil(); turns != 0 && distance != 0; --turns) {
        const Fixed from = at_.x;
        const auto hit = advance(stride);
        distance -= at_.x - from;
        stride = {distance, 0};
        if (!hit || distance == 0) continue;
        if (around_.supports(at_, *hit)) {
            stride = stride_up(distance, hit->impact.normal);
        } else if (step_up(distance, around_.options().step_height)) {
            stride = {distance, 0};
        } else {
            sides_.add(side_across(distance.wide()));
            return;
        }
    }
}

/// Goes up, at most 1 px onward, and down, if there is a floor there.
bool Walker::step_up(Fixed& distance, Fixed height) {
    const Vec2 up = around_.reach(at_, {0, -height});
    const Vec2 onward = around_.reach(at_ + up, {within_a_pixel(distance), 0});
    if (abs(onward.x) < std::min(abs(distance), standing_gap) || onward.x == 0) return false;
    const Vec2 over = at_ + up + onward;
    const auto tread = around_.cast(over, {0, standing_gap - up.y});
    if (!tread || !around_.supports(over + tread->impact.travel, *tread)) return false;
    // A round body could perch on an edge that is higher than it may step.
    if (around_.body_bounds().bottom() + at_.y - tread->impact.point.y > height + standing_gap &&
        tread->impact.normal.x != 0)
        return false;
    at_ = over + tread->impact.travel;
    distance -= onward.x;
    return true;
}

/// Lowers the body onto a floor, and says whether there was one.
bool Walker::settle(Fixed depth) {
    const auto floor = around_.floor_under(at_, depth);
    if (floor) at_ += floor->impact.travel;
    return floor.has_value();
}

/// Slides with no gravity, and says whether a mask was in the way.
bool Walker::skid(Vec2 motion) {
    bool met_mask = false;
    Vec2 rest = motion;
    for (int turns = 0; turns != most_deflections && dot(rest, motion) > 0; ++turns) {
        const auto hit = advance(rest);
        if (!hit) break;
        met_mask = met_mask || std::holds_alternative<MaskView>(around_.obstacle(hit->index).form);
        note_wall(hit->impact.normal);
        rest = deflected(rest, hit->impact.normal);
    }
    return met_mask;
}

/// Spends what is left of the motion's length on passing the steps of a mask.
void Walker::pass_pixels(Vec2 motion, Vec2 made) {
    const Vec2 lost = motion - made;
    const bool across = abs(lost.x) > abs(lost.y);
    const Vec2 onward = across ? Vec2{toward(lost.x, 1), 0} : Vec2{0, toward(lost.y, 1)};
    if (dot(onward, motion) <= 0) return;
    Fixed left = std::min(length(motion) - length(made), length(lost));
    while (left > 0) {
        Vec2 leg = around_.reach(at_, onward * within_a_pixel(left));
        if (length(leg) < std::min(left, standing_gap)) {
            const auto aside = way_round(onward, motion);
            if (!aside) return;
            leg = around_.reach(at_, *aside * within_a_pixel(left));
        }
        at_ += leg;
        left -= std::max(length(leg), standing_gap);
    }
}

/// Returns the pixel aside from which the body can go onward. It is against the motion only if the motion is
/// more onward than aside.
std::optional<Vec2> Walker::way_round(Vec2 onward, Vec2 motion) const {
    const Vec2 square{onward.y, onward.x};
    const Vec2 likelier = dot(square, motion) < 0 ? -square : square;
    for (const Vec2 aside : {likelier, -likelier}) {
        if (dot(aside + onward, motion) <= 0) continue;
        const Vec2 beside = at_ + around_.reach(at_, aside);
        if (length(around_.reach(beside, onward)) >= Fixed::ratio(1, 4)) return aside;
    }
    return std::nullopt;
}

}  // namespace starwake::detail
