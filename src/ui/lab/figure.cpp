#include <starwake/ui/lab/figure.hpp>

namespace starwake::ui::lab {
namespace {

/// This is how far beyond the box's top edge the grip that turns it stands.
constexpr Fixed turning_arm = 28;

/// A radius is held to the right of a circle, and beside the last end of a capsule.
Angle radius_direction(const Figure& figure) {
    const Vec2 axis = figure.points.back() - figure.points.front();
    return (axis == Vec2{} ? Angle{} : direction_of(axis)) + quarter_turn;
}

void move_to(Figure& figure, Vec2 position) {
    Vec2 offset = position - figure.position();
    for (const Vec2 point : figure.points) offset = snapped(point + offset) - point;
    for (Vec2& point : figure.points) point += offset;
}

void set_point(Figure& figure, std::size_t index, Vec2 position) {
    Figure changed = figure;
    changed.points.at(index) = position;
    try {
        changed.shape();
    } catch (const std::invalid_argument&) {
        return;
    }
    figure = changed;
}

/// Returns the numbers that a grip other than the angle's sets. A radius is the first of them.
Vec2 numbers_of(const Figure& figure, Grip grip) {
    if (grip.part == Grip::half_size) return figure.half_size;
    return grip.part == Grip::radius ? Vec2{figure.radius, 0} : position_of(figure, grip);
}

void set_numbers(Figure& figure, Grip grip, Vec2 numbers) {
    const Vec2 sizes{std::max(numbers.x, Fixed{}), std::max(numbers.y, Fixed{})};
    if (grip.part == Grip::position) move_to(figure, numbers);
    if (grip.part == Grip::point) set_point(figure, grip.index, numbers);
    if (grip.part == Grip::half_size) figure.half_size = sizes;
    if (grip.part == Grip::radius) figure.radius = sizes.x;
}

}  // namespace

std::string_view name_of(Kind kind) {
    constexpr std::array names{"box", "circle", "capsule", "segment", "polygon", "rotated box", "point"};
    return names.at(static_cast<std::size_t>(kind));
}

Vec2 Figure::position() const {
    int x = 0, y = 0;
    for (const Vec2 point : points) {
        x += (point.x - points.front().x).floor();
        y += (point.y - points.front().y).floor();
    }
    return points.front() + Vec2{x / std::ssize(points), y / std::ssize(points)};
}

Shape Figure::shape() const {
    const auto corner = [&](int x, int y) {
        return points.front() + rotated({half_size.x * x, half_size.y * y}, Angle::degrees(degrees));
    };
    switch (kind) {
        case Kind::box:
            return Box{points.front(), half_size};
        case Kind::segment:
            return Segment{points.front(), points.back()};
        case Kind::capsule:
            return Capsule{points.front(), points.back(), radius};
        case Kind::polygon:
            return Polygon{points};
        case Kind::rotated_box:
            return Polygon{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
        default:
            return Circle{points.front(), radius};
    }
}

Figure figure_of(Kind kind, Vec2 position, Fixed size) {
    const auto tenths = [&](int x, int y) { return snapped(scaled(Vec2{x, y} * size, 1, 10), 1); };
    Figure figure{kind, {Vec2{}}, tenths(12, 8), kind == Kind::point ? 0 : size};
    if (kind == Kind::segment) figure.points = {tenths(-13, -5), tenths(13, 5)};
    if (kind == Kind::capsule) {
        figure.points = {tenths(-9, -3), tenths(9, 3)};
        figure.radius = tenths(6, 0).x;
    }
    if (kind == Kind::polygon)
        figure.points = {tenths(-13, -1), tenths(-3, -11), tenths(12, -6), tenths(10, 9), tenths(-6, 9)};
    move_to(figure, position);
    return figure;
}

std::vector<Grip> grips_of(const Figure& figure) {
    std::vector<Grip> grips{{Grip::position}};
    for (std::size_t i = 0; figure.points.size() > 1 && i < figure.points.size(); ++i)
        grips.push_back({Grip::point, i});
    if (figure.kind == Kind::box || figure.kind == Kind::rotated_box) grips.push_back({Grip::half_size});
    if (figure.kind == Kind::circle || figure.kind == Kind::capsule) grips.push_back({Grip::radius});
    if (figure.kind == Kind::rotated_box) grips.push_back({Grip::angle});
    return grips;
}

Vec2 position_of(const Figure& figure, Grip grip) {
    const Angle angle = Angle::degrees(figure.degrees);
    switch (grip.part) {
        case Grip::point:
            return figure.points.at(grip.index);
        case Grip::half_size:
            return figure.position() + rotated(figure.half_size, angle);
        case Grip::radius:
            return figure.points.back() + polar(radius_direction(figure), figure.radius);
        case Grip::angle:
            return figure.position() + polar(angle, figure.half_size.y + turning_arm);
        default:
            return figure.position();
    }
}

void drag(Figure& figure, Grip grip, Vec2 position, Fixed step) {
    const Vec2 offset = position - figure.points.back();
    if (grip.part == Grip::angle) {
        figure.degrees =
            static_cast<int>((direction_of(offset).raw() * std::uint64_t{720} >> 32U) + 1) / 2 % 360;
        return;
    }
    if (grip.part == Grip::half_size) position = rotated(offset, -Angle::degrees(figure.degrees));
    if (grip.part == Grip::radius) position = {length(offset), 0};
    set_numbers(figure, grip, snapped(position, step));
}

void nudge(Figure& figure, Grip grip, Vec2 change) {
    if (grip.part == Grip::angle) {
        figure.degrees = (figure.degrees + (change.x + change.y < 0 ? 359 : 1)) % 360;
    } else {
        set_numbers(figure, grip, snapped(numbers_of(figure, grip) + change));
    }
}

Vec2 snapped(Vec2 v, Fixed step) {
    const auto part = [&](Fixed value) {
        const std::int64_t steps =
            (std::min(abs(value), coordinate_limit).wide() + step.wide() / 2) / step.wide();
        return Fixed::from_wide((value < 0 ? -steps : steps) * step.wide());
    };
    return {part(v.x), part(v.y)};
}

}  // namespace starwake::ui::lab
