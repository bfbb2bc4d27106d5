#include "formations.hpp"

#include <starwake/math/floating.hpp>

#include <numbers>

namespace starwake::editor::placing {
namespace {

/// The result is in spacings.
Point member_at(Formation shape, int index, int count) {
    const auto i = static_cast<float>(index), n = static_cast<float>(count);
    const float across = i - (n - 1) / 2;
    switch (shape) {
        case Formation::line:
            return {across, 0};
        case Formation::column:
            return {0, -i};
        case Formation::diagonal:
            return Point{across, -i} * 0.8f;
        case Formation::vee:
            return {across * 0.8f, -std::floor(std::abs(across)) * 0.8f};
        case Formation::ring: {
            const float angle = 2 * std::numbers::pi_v<float> / n;
            return Point{std::sin(angle * i), std::cos(angle * i) - 1} * std::max(1.0f, 1 / angle);
        }
        case Formation::block: {
            const float columns = std::ceil(std::sqrt(n));
            return {std::fmod(i, columns) - (columns - 1) / 2, -std::floor(i / columns)};
        }
        case Formation::single:
            break;
    }
    return {};
}

}  // namespace

std::vector<Point> members_of(const Value& wave) {
    const Value* formation = wave.child("formation");
    if (formation == nullptr || formation->items().empty()) return {Point{}};
    if (!formation->items().front().is_list()) return {point_of(formation)};
    std::vector<Point> members;
    for (const Value& member : formation->items()) members.push_back(point_of(&member));
    return members;
}

void set_members(Value& wave, const std::vector<Point>& members) {
    std::vector<Value> items;
    items.reserve(members.size());
    for (const Point member : members) items.push_back(px_value(member));
    set_unless(wave, "formation", Value::list(std::move(items)), Value::list({px_value(Point{})}));
}

void set_count(Value& wave, int count, float spacing) {
    set_unless(wave, "count", std::max(count, 1), 1);
    if (count > 1 && wave.child("map") != nullptr && wave.child("step") == nullptr)
        wave.set({"step"}, px_value(Point{0, -spacing}));
}

void set_gap(Value& wave, float seconds) {
    if (wave.child("map") == nullptr) wave.set({"gap"}, std::round(std::max(seconds, 0.0f) * 100.0) / 100);
}

std::vector<Point> members_in(Formation shape, int count, float spacing) {
    std::vector<Point> members(shape == Formation::single ? 1 : count);
    for (int i = 0; Point & member : members) member = member_at(shape, i++, count) * spacing;
    // The wave's path is drawn from its first member, so that is the one nearest to its place.
    std::ranges::stable_sort(members, {}, [](Point member) { return std::round(length_of(member)); });
    return members;
}

float spacing_for(Figure monster) {
    const Vec2 size = monster ? monster->extent() : MonsterDef{}.size;
    return snapped(to_float(std::max(size.x, size.y)) + 10, 10);
}

}  // namespace starwake::editor::placing
