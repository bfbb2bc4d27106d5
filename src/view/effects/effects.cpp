#include "effects.hpp"

#include <starwake/sim/terrain.hpp>
#include <starwake/view/theme.hpp>

#include "entities/monster_view.hpp"

namespace starwake::view {
namespace {

constexpr Colour flame_colour = rgb(0xFF9A38);
constexpr Colour smoke_colour{34, 30, 40, 170};

Colour hull_colour(const starwake::Look& look) {
    return look.glow ? to_colour(*look.glow) : rgb(0xC8B8A8);
}

}  // namespace

void Effects::clear() {
    particles_.clear();
    wrecks_.clear();
    shard_scores_ = {};
    shake_ = 0;
    flash_ = transparent;
}

void Effects::observe(const sim::World& world, const Content& content, const sim::Events& events) {
    std::array<Point, sim::player_limit> ships;
    for (const sim::Slot slot : world.ships.slots()) {
        ships[world.ships[slot].player] = to_point(world.ships.position(slot));
    }
    particles_.advance(ships);
    ++ticks_;
    shake_ = std::max(0.0f, shake_ * 0.92f - 0.04f);
    since_flash_ = std::min(since_flash_ + 1, flash_gap);
    cancelled_ = 0;
    for (const sim::Event& event : events) react(world, content, event);
    pop_shard_scores(ships);
    burn_wrecks();
    if (world.outcome != sim::Outcome::running) return;
    smoulder(world, content);
    splash_beams(world);
    skim(world, content);
}

void Effects::react(const sim::World& world, const Content& content, const sim::Event& event) {
    using enum sim::EventType;
    if (react_to_wake(content, event)) return;
    const Point at = to_point(event.position);
    switch (event.type) {
        case stage_started:
            return clear();
        case shot_hit:
            if (event.value == 0) return spray(at, 1, 180, 80, 4, theme::muted);
            particles_.add({ParticleKind::flash, at, {}, 11, 6, theme::players[event.player]});
            return spray(at, 2, 180, 75, 5, theme::fire);
        case shot_blocked:
            return spray(at, 1, 180, 80, 3, to_colour(sim::stage_of(world, content).terrain.edge));
        case bullet_blocked:
            particles_.add({ParticleKind::flash, at, {}, 10, 8, faded(theme::hostile, 0.7f)});
            return spray(at, 1, 0, 180, 2.5f, theme::fire);
        case rock_broken:
        case rebounded:
        case monster_uncovered:
            return react_to_rock(world, content, event);
        case bullets_fired:
            return particles_.add({ParticleKind::flash, at, {}, 11.5f, 7, faded(theme::hostile, 0.6f)});
        case bullet_cancelled:
            if (++cancelled_ > 600) return;
            if (event.value == 0) return particles_.add({ParticleKind::ring, at, {}, 11, 14, theme::accent});
            if (cancelled_ <= 300) shower(at);
            return particles_.add({.kind = ParticleKind::prize,
                                   .position = at,
                                   .velocity = toward(uniform(rng_, -60, 60)) * 2,
                                   .life = 100,
                                   .colour = theme::gold,
                                   .drag = 0.96f,
                                   .value = event.player});
        case monster_killed:
            return kill(content.monsters.all[event.kind], event);
        case trigger_fired:
            return show(sim::trigger_of(world, content, event), at);
        case phase_ended:
            explode(at, 70, hull_colour(content.monsters.all[event.kind].look));
            particles_.add({ParticleKind::ring, at, {}, 420, 36, theme::gold});
            pop_score(at, event.value, theme::gold);
            return shake_and_flash(6, faded(white, 0.25f));
        default:
            return react_to_player(world, content, event);
    }
}

void Effects::show(const Actions& actions, Point place) {
    if (actions.blast > 0) explode(place, to_float(actions.blast) / 2, theme::fire);
    shake_ = std::max(shake_, to_float(actions.shake));
}

void Effects::react_to_player(const sim::World& world, const Content& content, const sim::Event& event) {
    using enum sim::EventType;
    const Point at = to_point(event.position);
    const Colour colour = theme::players[event.player];
    const sim::Key ship = world.players[event.player].ship;
    if (!world.ships.contains(ship)) return;
    const Point centre = to_point(world.ships.position(ship.slot));
    switch (event.type) {
        case grazed:
            return spray((at + centre) * 0.5f, 3, bearing(at - centre), 50, 4.5f, colour);
        case ship_hit:
            return particles_.add({ParticleKind::ring, at, {}, 60, 16, rgb(0xFF5050)});
        case ship_destroyed:
            explode(at, 46, colour);
            particles_.add(
                {ParticleKind::ring, at, {}, 300, 30, to_colour(content.ships.all[event.kind].hit_colour)});
            return shake_and_flash(9, faded(rgb(0xFFD8C0), 0.22f));
        case ship_respawned:
            particles_.add({ParticleKind::flare, at, {}, 160, 20, colour});
            return particles_.add({ParticleKind::ring, at, {}, 80, 24, colour});
        case bomb_used:
            return shake_and_flash(7, faded(mix(colour, white, 0.5f), 0.35f));
        case pickup_taken:
            particles_.add({ParticleKind::ring, at, {}, 28, 14, theme::pickup});
            return pop_score(at, event.value, theme::pickup);
        case bomb_charged:
        case extra_life:
            spray(centre, 16, 0, 180, 7, theme::pickup);
            return particles_.add({ParticleKind::ring, centre, {}, 90, 30, theme::pickup});
        default:
            return react_to_weapons(event);
    }
}

void Effects::kill(const MonsterDef& kind, const sim::Event& event) {
    const Point at = to_point(event.position);
    const Size size = to_size(kind.size);
    // Bare walls go by the dozen, and so many fireballs would hide the field.
    if (kind.role == Role::scenery && kind.look.frames.empty()) return spray(at, 6, 0, 180, 4, theme::muted);
    explode(at, std::clamp((size.width + size.height) * 0.4f, 29.0f, 70.0f), hull_colour(kind.look));
    pop_score(at, event.value, kind.is_boss() ? theme::gold : theme::text);
    if (!kind.is_boss()) return;
    wrecks_.push_back({look_of(kind, kind.phases.size() - 1), {at, size}, kind.role == Role::boss ? 72 : 36});
    shake_and_flash(6, faded(white, 0.25f));
}

void Effects::burn_wrecks() {
    for (Wreck& wreck : wrecks_) {
        Pose& pose = wreck.pose;
        const Colour hull = hull_colour(wreck.look);
        pose.centre.y += 0.35f;
        pose.whiten = 0.8f * ramp(real(--wreck.ticks_left), 30, 0);
        shake_ = std::max(shake_, 2.5f);
        if (wreck.ticks_left % 5 == 0) {
            const Point position = somewhere_in(pose.centre, pose.size);
            explode(position, uniform(rng_, 20, 42), hull);
        }
        if (wreck.ticks_left > 0) continue;
        const float extent = std::clamp(std::max(pose.size.width, pose.size.height), 120.0f, 260.0f);
        explode(pose.centre, extent * 0.42f, hull);
        spray(pose.centre, 70, 0, 180, 22, theme::gold);
        particles_.add({ParticleKind::flare, pose.centre, {}, 700, 40, theme::gold});
        particles_.add({ParticleKind::ring, pose.centre, {}, extent * 3, 48, white});
        particles_.add({ParticleKind::ring, pose.centre, {}, extent * 2, 48, theme::fire, -6});
        shake_and_flash(12, faded(rgb(0xFFF0D0), 0.5f));
    }
    std::erase_if(wrecks_, [](const Wreck& wreck) { return wreck.ticks_left <= 0; });
}

/// A large monster that is badly hurt trails smoke and fire.
void Effects::smoulder(const sim::World& world, const Content& content) {
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        const Size size = to_size(content.monsters[monster.kind].size);
        const float health = real(monster.health) / real(monster.full_health);
        if (health > 0.5f || size.width < 40 || monster.age % 6 != 0) continue;
        const Point at = somewhere_in(to_point(world.monsters.position(slot)), size * 0.7f);
        const float angle = uniform(rng_, 0, 360);
        particles_.add({ParticleKind::smoke, at, {0, -0.8f}, 11.5f, 36, smoke_colour, 0, 1, angle});
        if (health < 0.3f)
            particles_.add({ParticleKind::fire, at, {0, -0.6f}, 10, 16, flame_colour, 0, 1, angle});
    }
}

/// Sparks fly from the side of a hull that is skimming a wall.
void Effects::skim(const sim::World& world, const Content& content) {
    for (const sim::Slot slot : world.ships.slots()) {
        if (!world.ships[slot].skimming) continue;
        const Box hull = sim::hull_of(world, content, slot);
        for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
            const Box moved{hull.centre + side * content.rules.skim_range, hull.half_size};
            if (!sim::overlaps_walls(world, content, moved, Solid::rock_and_fence)) continue;
            const Vec2 edge = hull.centre + Vec2{side.x * hull.half_size.x, side.y * hull.half_size.y};
            const Point at = to_point(edge) + to_point(side) * 4;
            spray(at, 1, 180, 30, 6, theme::gold);
            particles_.add({ParticleKind::flash, at, {}, 11, 4, faded(theme::gold, 0.5f)});
        }
    }
}

void Effects::explode(Point centre, float radius, Colour hull) {
    particles_.add({ParticleKind::flash, centre, {}, radius * 1.5f, 9, rgb(0xFFE6B8)});
    particles_.add({ParticleKind::flash, centre, {}, radius * 1.8f, 20, faded(flame_colour, 0.45f)});
    particles_.add({ParticleKind::flare, centre, {}, radius * 3, 10, white});
    particles_.add({ParticleKind::ring, centre, {}, radius * 1.8f, 16, theme::fire});
    const int puffs = 3 + static_cast<int>(std::min(radius, 60.0f) / 12);
    for (int i = 0; i < puffs; ++i) {
        const float angle = 360 * (real(i) + uniform(rng_, 0, 0.8f)) / real(puffs);
        const Point out = toward(angle) * (radius * uniform(rng_, 0.04f, 0.11f));
        const float size = radius * uniform(rng_, 0.6f, 0.9f);
        particles_.add({ParticleKind::fire, centre + out * 2, out, size, uniform(rng_, 21, 30), flame_colour,
                        0, 0.86f, angle});
        if (i % 2 == 0)
            particles_.add(
                {ParticleKind::smoke, centre + out * 4, out, size, 26, smoke_colour, -4, 0.88f, angle});
    }
    spray(centre, 4 + static_cast<int>(radius / 4), 0, 180, 4 + radius * 0.13f, theme::fire);
    for (int i = 0; i < 2 + static_cast<int>(radius / 8); ++i) {
        const float angle = uniform(rng_, -180, 180);
        const Point out = toward(angle) * (uniform(rng_, 0.4f, 1) * (3 + radius * 0.07f));
        const float size = uniform(rng_, 0.6f, 1) * (4 + radius * 0.09f);
        particles_.add({ParticleKind::shard, centre + out, out, size, uniform(rng_, 22, 30),
                        mix(hull, theme::muted, 0.4f), 0, 0.94f, angle});
    }
}

void Effects::spray(Point centre, int count, float direction, float spread, float speed, Colour colour) {
    for (int i = 0; i < count; ++i) {
        const Point along = toward(direction + uniform(rng_, -spread, spread));
        const Point velocity = along * (speed * uniform(rng_, 0.35f, 1));
        const float life = uniform(rng_, 0.6f, 1) * (9 + 1.3f * speed);
        particles_.add({ParticleKind::spark, centre + velocity, velocity, 1.5f, life, colour});
    }
}

void Effects::pop_score(Point centre, std::int64_t score, Colour colour) {
    if (score <= 0) return;
    const bool large = colour == theme::gold;
    particles_.add(
        {.kind = ParticleKind::number,
         .position = {std::clamp(centre.x, 40.0f, field_width - 40.0f), std::max(centre.y - 16, 40.0f)},
         .velocity = {0, -1.8f},
         .size = large ? 32.0f : 16.0f,
         .life = large ? 80.0f : 30.0f,
         .colour = faded(colour, large ? 1 : 0.75f),
         .age = large ? -20.0f : -10.0f,
         .drag = 0.93f,
         .value = score});
}

void Effects::shake_and_flash(float shake, Colour flash) {
    shake_ = std::max(shake_, shake);
    if (since_flash_ < flash_gap) return;
    since_flash_ = 0;
    flash_ = flash;
}

Point Effects::somewhere_in(Point centre, Size size) {
    return centre + Point{size.width * uniform(rng_, -0.4f, 0.4f), size.height * uniform(rng_, -0.4f, 0.4f)};
}

void Effects::draw(const Canvas& field, const Scene& scene, float lag) {
    for (const Wreck& wreck : wrecks_) draw_look(field, wreck.look, wreck.pose);
    const float glare = lerp(0.25f, 1, scene.options.flashes);
    particles_.draw(field.faded(scene.options.high_contrast ? 0.5f : 1), lag, glare);
}

float Effects::shake(float lag) const {
    return shake_ * sine_wave(static_cast<double>(ticks_) - lag, 5.3);
}

Colour Effects::flash() const {
    // It rises from nothing, so that a picture held on the tick of the event is clear.
    const float left = ramp(real(since_flash_), 16, 1);
    return faded(flash_, since_flash_ > 0 ? left * left : 0);
}

}  // namespace starwake::view
