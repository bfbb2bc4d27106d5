#include "sound_cues.hpp"

#include "hud/results.hpp"

namespace starwake::view {
namespace {

struct SoundChoice {
    std::string_view id;
    SoundPriority priority = SoundPriority::normal;
    bool panned = true;  ///< This is heard from where it happened.
};

std::string_view or_else(std::string_view given, std::string_view usual) {
    return given.empty() ? usual : given;
}

SoundChoice death_sound_of(const MonsterDef& kind) {
    if (kind.is_boss()) return {or_else(kind.death_sound, "explode_boss"), SoundPriority::critical};
    const Fixed size = std::max(kind.size.x, kind.size.y);
    return {or_else(kind.death_sound, size > 90   ? "explode_large"
                                      : size > 50 ? "explode_medium"
                                                  : "explode_small")};
}

SoundChoice sound_of(const Content& content, const sim::Event& event) {
    using enum sim::EventType;
    using enum SoundPriority;
    switch (event.type) {
        // clang-format off
        case stage_started:    return {"stage_start", high, false};
        case stage_cleared:    return {"stage_clear", critical, false};
        case game_over:        return {"game_over", critical, false};
        case joined:
        case continued:        return {"continue", high, false};
        case shot_fired:       return {content.bullets.all[event.kind].sound, low};
        case shot_hit:         return {event.value > 0 ? "hit" : "hit_armour", low};
        case shot_blocked:     return {"wall_spark", low};
        case beam_hit:         return {event.value > 0 ? "hit" : "hit_armour", low};
        case charge_begun:     return {"charge"};
        case charge_full:      return {"charge_full"};
        case charge_fired:     return {"charge_shot", high};
        case bullet_reflected: return {"reflect", low};
        case shield_gained:    return {"shield_up", high};
        case shield_broken:    return {"shield_break", critical};
        case weapon_changed:   return {"weapon_change", high};
        case rock_broken:      return {"dig", low};
        case rock_built:       return {"rock_build", low};
        case rebounded:        return {"ricochet", low};
        case bullets_fired:    return {content.bullets.all[event.kind].sound};
        case bullet_cancelled: return {"bullet_cancel", low};
        case laser_warning:    return {"laser_warning", high};
        case laser_fired:      return {or_else(content.bullets.all[event.kind].sound, "laser_fire"), high};
        case monster_launched: return {"enemy_launch"};
        case monster_killed:   return death_sound_of(content.monsters.all[event.kind]);
        case phase_ended:      return {"phase_end", high};
        case wall_contact:     return {"wall_scrape", low};
        case grazed:           return {"graze"};
        case ship_hit:         return {"ship_hit", critical};
        case ship_destroyed:   return {"ship_death", critical};
        case ship_respawned:   return {"respawn", high};
        case bomb_used:        return {or_else(content.ships.all[event.kind].bomb.sound, "bomb_nova"), critical};
        case bomb_charged:     return {"bomb_ready", high, false};
        case pickup_taken:     return {or_else(content.pickups.all[event.kind].sound, "pickup_score")};
        case chain_raised:     return {"chain_up", normal, false};
        case chain_lost:       return {event.value > 1 ? "chain_lost" : "", normal, false};
        case extra_life:       return {"extra_life", critical, false};
        default:               return {};
            // clang-format on
    }
}

void cue(std::vector<SoundCue>& cues, const SoundChoice& sound, Fixed x = 0) {
    if (sound.id.empty() || std::ranges::find(cues, sound.id, &SoundCue::id) != cues.end()) return;
    const float pan = sound.panned ? lerp(-0.6f, 0.6f, ramp(to_float(x), 0, field_width)) : 0;
    cues.push_back({std::string{sound.id}, 1, pan, sound.priority});
}

void cue_notices(const sim::World& world, const Content& content, std::vector<SoundCue>& cues) {
    if (!world.stage.clock_ran) return;
    for (const Notice& notice : sim::stage_of(world, content).notices) {
        if (std::max(notice.at, 1) != world.stage.clock) continue;
        if (notice.style == NoticeStyle::hint) cue(cues, {"hint", SoundPriority::normal, false});
        if (notice.style == NoticeStyle::warning) cue(cues, {"boss_warning", SoundPriority::critical, false});
        if (notice.style == NoticeStyle::from_behind)
            cue(cues, {"laser_warning", SoundPriority::high}, notice.x);
    }
}

/// A beam's sound is a grain, which overlaps the next.
void cue_beams(const sim::World& world, std::vector<SoundCue>& cues) {
    if (world.tick % 6 != 0) return;
    for (const sim::Armament& armament : world.arms.of_player) {
        for (const sim::WeaponState& weapon : armament.weapons) {
            if (weapon.beam != sim::BeamState::off) cue(cues, {"beam", SoundPriority::low}, weapon.muzzle.x);
        }
    }
}

}  // namespace

void cue_sounds(const sim::World& world, const Content& content, const sim::Events& events,
                std::vector<SoundCue>& cues) {
    cues.clear();
    // What lasts for many ticks is heard as a rattle, not once in each of them.
    const bool rattle = world.tick % 8 == 0;
    for (const sim::Event& event : events) {
        const bool lasts =
            event.type == sim::EventType::wall_contact || event.type == sim::EventType::beam_hit;
        if (!lasts || rattle) cue(cues, sound_of(content, event), event.position.x);
    }
    if (world.outcome != sim::Outcome::running) return;
    cue_notices(world, content, cues);
    cue_beams(world, cues);
    for (const sim::Slot slot : world.ships.slots()) {
        if (world.ships[slot].skimming && rattle)
            cue(cues, {"skim", SoundPriority::low}, world.ships.position(slot).x);
    }
    if (world.stage.tally_ticks > 0 &&
        tally_line_is_due(content.rules.tally_ticks - world.stage.tally_ticks)) {
        cue(cues, {"tally", SoundPriority::normal, false});
    }
}

std::vector<std::string> sounds_named_by(const Content& content) {
    std::vector<std::string> ids;
    const auto add = [&](const std::string& id) {
        if (!id.empty() && std::ranges::find(ids, id) == ids.end()) ids.push_back(id);
    };
    for (const BulletDef& bullet : content.bullets.all) add(bullet.sound);
    for (const ShipDef& ship : content.ships.all) add(ship.bomb.sound);
    for (const MonsterDef& monster : content.monsters.all) add(monster.death_sound);
    for (const PickupDef& pickup : content.pickups.all) add(pickup.sound);
    return ids;
}

MusicCue music_of(const sim::World& world, const Content& content) {
    const bool between_stages = world.stage.tally_ticks > 0;
    if (world.outcome != sim::Outcome::running || between_stages) return {"", 1.5f};
    for (const sim::Slot slot : world.monsters.slots()) {
        const std::string& music = content.monsters[world.monsters[slot].kind].music;
        if (!music.empty()) return {music};
    }
    return {sim::stage_of(world, content).music};
}

}  // namespace starwake::view
