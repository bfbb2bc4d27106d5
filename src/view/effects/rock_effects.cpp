#include <starwake/sim/terrain.hpp>
#include <starwake/view/theme.hpp>

#include "effects.hpp"
#include "terrain/wall_painter.hpp"

namespace starwake::view {

void Effects::react_to_rock(const sim::World& world, const Content& content, const sim::Event& event) {
    const Point at = to_point(event.position);
    TerrainLook look = sim::stage_of(world, content).terrain;
    for (const sim::CarriedWalls& carried : world.carried_walls) {
        if (overlaps(Box{event.position, {2, 2}}, sim::walls_of(world, carried).bounds))
            look = content.monsters[world.monsters[carried.owner.slot].kind].terrain.applied_to(look);
    }
    if (event.type == sim::EventType::rebounded) {
        particles_.add({ParticleKind::flash, at, {}, 9, 6, faded(theme::gold, 0.8f)});
        spray(at, 3, 0, 180, 4.5f, theme::gold);
    } else if (event.type == sim::EventType::monster_uncovered) {
        particles_.add({ParticleKind::ring, at, {}, 44, 18, soft_colour(look)});
        crumble(at, 18, 6, soft_colour(look));
    } else {
        const int pieces = static_cast<int>(std::clamp<std::int64_t>(event.value / 70, 1, 8));
        crumble(at, real(event.kind), pieces, soft_colour(look));
    }
}

/// Throws chips and dust from the rim of a hole. The chips are small and dull, so that none is taken for a
/// bullet.
void Effects::crumble(Point centre, float radius, int pieces, Colour rock) {
    for (int i = 0; i < pieces; ++i) {
        const float angle = uniform(rng_, -180, 180);
        const Point from = centre + toward(angle) * (radius * uniform(rng_, 0.5f, 1));
        const Point out = toward(angle) * uniform(rng_, 0.8f, 2.8f) + Point{0, 1.8f};
        particles_.add({ParticleKind::shard, from, out, uniform(rng_, 2.5f, 5), uniform(rng_, 18, 30),
                        shaded(rock, uniform(rng_, 0.7f, 1.2f)), 0, 0.94f, angle});
        if (i % 4 == 0)
            particles_.add(
                {ParticleKind::smoke, from, out * 0.4f, 11.5f, 26, faded(rock, 0.4f), 0, 0.95f, angle});
    }
}

}  // namespace starwake::view
