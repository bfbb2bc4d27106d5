#include "systems.hpp"

namespace starwake::sim {
namespace {

void detonate(Tick& tick, Slot slot) {
    Ship& ship = tick.world.ships[slot];
    Player& player = tick.player_of(slot);
    --player.bombs;
    ++player.bombs_used;
    ++player.tally.bombs;
    player.last_slip = tick.world.tick;
    lose_shards(player, tick.rules.wake.bomb_percent);
    ship.state = ShipState::flying;
    ship.bomb_ticks = tick.content.ships[ship.kind].bomb.ticks;
    ship.bomb_centre = tick.world.ships.position(slot);
    tick.emit({EventType::bomb_used, ship.bomb_centre, ship.kind.index, ship.player});
}

void cancel_bullets_in(Tick& tick, Circle wave) {
    Pool<Bullet>& bullets = tick.world.bullets;
    for (const Slot slot : bullets.slots()) {
        if (!touches(wave, Box{bullets.position(slot), {}})) continue;
        tick.emit({EventType::bullet_cancelled, bullets.position(slot), bullets[slot].kind.index});
        bullets.remove(slot);
    }
}

void dig_with_bomb(Tick& tick, Key ship, Circle wave, Box beam) {
    constexpr Fixed furthest = 320;
    tick.scratch.digs.push_back({Circle{wave.centre, std::min(wave.radius, furthest)}, ship});
    if (beam.half_size.x > 0) tick.scratch.digs.push_back({beam, ship});
}

void apply_bomb(Tick& tick, Slot slot) {
    World& world = tick.world;
    const Ship& ship = world.ships[slot];
    const ShipDef& kind = tick.content.ships[ship.kind];
    const Circle wave = bomb_wave(ship, kind);
    const Box beam = bomb_beam(world.ships.position(slot), kind);
    cancel_bullets_in(tick, wave);
    if (kind.bomb.digs) dig_with_bomb(tick, world.ships.key(slot), wave, beam);
    for (const Slot monster : world.monsters.slots()) {
        if (world.monsters[monster].ticks_away > 0) continue;
        const Box box = monster_box(world, monster);
        const std::int32_t damage = (touches(wave, box) ? kind.bomb.wave_damage : 0) +
                                    (overlaps(beam, box) ? kind.bomb.beam_damage : 0);
        if (damage > 0) hurt_monster(tick, monster, damage, ship.player);
    }
}

}  // namespace

void trigger_bombs(Tick& tick) {
    for (const Slot slot : tick.world.ships.slots()) {
        Ship& ship = tick.world.ships[slot];
        const Input input = tick.inputs[ship.player];
        const bool pressed = input.held(Button::bomb) && !ship.bomb_held;
        const bool assisted = input.held(Button::auto_bomb) && ship.state == ShipState::hit;
        ship.bomb_held = input.held(Button::bomb);
        ship.bomb_ticks = std::max(ship.bomb_ticks - 1, 0);
        const bool ready = ship.state != ShipState::wrecked && ship.bomb_ticks == 0 &&
                           tick.player_of(slot).bombs > 0 && tick.world.stage.tally_ticks == 0;
        if (ready && (pressed || assisted)) detonate(tick, slot);
    }
}

void apply_bombs(Tick& tick) {
    for (const Slot slot : tick.world.ships.slots()) {
        if (tick.world.ships[slot].bomb_ticks > 0) apply_bomb(tick, slot);
    }
}

}  // namespace starwake::sim
