#include "craters.hpp"

#include "noise.hpp"

namespace starwake::view {
namespace {

constexpr int cooling_ticks = 54;
constexpr int shimmer_ticks = 26;
constexpr std::size_t mark_limit = 64;

const sim::CarriedWalls* carried_by(const sim::World& world, sim::Key owner) {
    const auto found = std::ranges::find(world.carried_walls, owner, &sim::CarriedWalls::owner);
    return found == world.carried_walls.end() ? nullptr : &*found;
}

/// Draws the parts of a circle that have soft rock just outside them and none just inside.
void draw_hot_rim(const Canvas& field, const PlacedWalls& walls, Point centre, float radius, float heat) {
    const Colour ember = mix(rgb(0xB01804), rgb(0xFF6A14), ramp(heat, 0.2f, 0.8f));
    const Colour core = mix(ember, rgb(0xFFF0B0), ramp(heat, 0.55f, 1));
    const int arcs = std::clamp(static_cast<int>(radius * 1.5f), 10, 200);
    Point last = toward(0);
    for (int i = 1; i <= arcs; ++i) {
        const Point next = toward(360 * real(i) / real(arcs));
        const Point out = (last + next) * 0.5f;
        if (walls.at(centre + out * (radius + 1.8f)) == Wall::soft &&
            walls.at(centre + out * (radius - 1.8f)) != Wall::soft) {
            // The strokes overlap, or their smooth ends would show as gaps.
            const Point overlap = (next - last) * 0.4f;
            field.glow(centre + out * (radius + 2.5f), lerp(4, 7, heat),
                       faded(ember, 0.7f * ramp(heat, 0, 0.5f)), Blend::alpha);
            field.line(centre + (last - overlap) * (radius + 0.8f),
                       centre + (next + overlap) * (radius + 0.8f), 1.8f, faded(core, ramp(heat, 0, 0.4f)));
        }
        last = next;
    }
}

void draw_shimmer(const Canvas& field, const PlacedWalls& walls, Point centre, float radius, float left) {
    constexpr Colour light = rgb(0xD8FFF0);
    field.glow(centre, std::min(radius * 1.5f, 160.0f), faded(light, 0.3f * left * left));
    const int salt = floor_int(centre.x);
    for (int i = 0; i < std::clamp(static_cast<int>(radius / 2), 3, 24); ++i) {
        const Point at =
            centre + toward(360 * hash_noise(i, salt)) * (radius * std::sqrt(hash_noise(i, salt, 1)));
        const float size = 7 * ramp(std::abs(left - lerp(0.3f, 0.85f, hash_noise(i, salt, 2))), 0.3f, 0);
        if (size == 0 || walls.at(at) != Wall::soft) continue;
        field.glow(Rect::around(at, {2 * size, 2.4f}), light);
        field.glow(Rect::around(at, {2.4f, 2 * size}), light);
    }
}

}  // namespace

void Craters::observe(const sim::World& world, const sim::Events& events) {
    const bool moving = world.outcome == sim::Outcome::running;
    std::erase_if(marks_, [&](const Mark& mark) {
        return mark.age >= (mark.built ? shimmer_ticks : cooling_ticks) ||
               (mark.carrier && !carried_by(world, *mark.carrier));
    });
    for (Mark& mark : marks_) {
        ++mark.age;
        const Vec2 motion =
            mark.carrier ? world.monsters.motion(mark.carrier->slot) : Vec2{0, world.stage.scrolled};
        if (moving) mark.centre = mark.centre + to_point(motion);
    }
    for (const sim::Event& event : events) {
        if (event.type == sim::EventType::stage_started) clear();
        if (event.type == sim::EventType::rock_broken || event.type == sim::EventType::rock_built)
            add(world, event);
    }
}

/// An event does not say whose rock was dug, so every wall that it touches gets a mark.
void Craters::add(const sim::World& world, const sim::Event& event) {
    Mark mark{to_point(event.position), real(event.kind), event.type == sim::EventType::rock_built};
    marks_.push_back(mark);
    const Box hole{event.position, {event.kind, event.kind}};
    for (const sim::CarriedWalls& carried : world.carried_walls) {
        if (mark.built || !overlaps(hole, sim::walls_of(world, carried).bounds)) continue;
        mark.carrier = carried.owner;
        marks_.push_back(mark);
    }
    if (marks_.size() > mark_limit) marks_.erase(marks_.begin(), marks_.end() - mark_limit);
}

void Craters::draw(const Canvas& field, const Scene& scene) const {
    for (const Mark& mark : marks_) {
        const sim::CarriedWalls* carried = mark.carrier ? carried_by(scene.world, *mark.carrier) : nullptr;
        const PlacedWalls walls = carried ? PlacedWalls::of(scene, *carried) : PlacedWalls::of(scene);
        const Vec2 motion =
            carried ? scene.world.monsters.motion(carried->owner.slot) : Vec2{0, scene.world.stage.scrolled};
        const Point centre = mark.centre - to_point(motion) * scene.lag;
        const float left =
            ramp(real(mark.age) - scene.lag, real(mark.built ? shimmer_ticks : cooling_ticks), 0);
        if (mark.built) {
            draw_shimmer(field.faded(lerp(0.4f, 1, scene.options.flashes)), walls, centre, mark.radius, left);
        } else {
            draw_hot_rim(field, walls, centre, mark.radius, left);
        }
    }
}

}  // namespace starwake::view
