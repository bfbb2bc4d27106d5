#include "sound_cues.hpp"

#include <starwake/sim/logic.hpp>
#include <starwake/sim/scoring.hpp>

#include "hud/results.hpp"

namespace starwake::view {
namespace {

struct SoundChoice {
    std::string_view id;
    SoundPriority priority = SoundPriority::normal;
    bool panned = true;  ///< This is heard from where it happened.
    std::optional<float> pitch = std::nullopt;
};

std::string_view or_else(std::string_view given, std::string_view usual) {
    return given.empty() ? usual : given;
}

std::string_view explosion_of(Fixed size) {
    return size > 90 ? "explode_large" : size > 50 ? "explode_medium" : "explode_small";
}

SoundChoice death_sound_of(const MonsterDef& kind) {
    if (kind.is_boss()) return {or_else(kind.death_sound, "explode_boss"), SoundPriority::critical};
    return {or_else(kind.death_sound, explosion_of(std::max(kind.size.x, kind.size.y)))};
}

SoundChoice sound_of(const Content& content, const sim::Event& event) {
    using enum sim::EventType;
    using enum SoundPriority;
    switch (event.type) {
        // clang-format off
        case stage_started:    return {"stage_start", high, false};
        case stage_cleared:    return {"stage_clear", critical, false};
        case game_over:        return {"game_over", critical, false};
        case line_spoken:      return {"hint", normal, false};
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
        case wake_ready:       return {"wake_ready", high, false};
        case burn_started:     return {"burn", high};
        case burn_ended:       return {"burn_end"};
        case bullet_burnt:     return {"bullet_cancel", low};
        case rank_raised:      return {"rank_up", high, false};
        case phase_captured:   return {"capture", critical, false};
        case capture_failed:   return {"capture_failed", high, false};
        case monster_left:     return {"boss_leave", critical, false};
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
    cues.push_back({std::string{sound.id}, 1, pan, sound.priority, sound.pitch});
}

/// A shard's note climbs a pentatonic scale, by an octave in all, as shards raise the multiplier.
SoundChoice shard_sound(const sim::World& world, const Content& content, const sim::Event& event) {
    constexpr std::array<float, 6> scale{0, 2, 4, 7, 9, 12};
    const Rules& rules = content.rules;
    const int most =
        std::max(rules.wake.max_multiplier - rules.max_multiplier, 1) * rules.wake.shards_per_step;
    const int step = std::min(world.players[event.player].wake.chain_shards, most) * 5 / most;
    return {.id = or_else(content.pickups.all[event.kind].sound, "shard"), .pitch = scale[step]};
}

void cue_notice(NoticeStyle style, Fixed x, std::vector<SoundCue>& cues) {
    if (style == NoticeStyle::hint) cue(cues, {"hint", SoundPriority::normal, false});
    if (style == NoticeStyle::warning) cue(cues, {"boss_warning", SoundPriority::critical, false});
    if (style == NoticeStyle::from_behind) cue(cues, {"laser_warning", SoundPriority::high}, x);
}

void cue_notices(const sim::World& world, const Content& content, std::vector<SoundCue>& cues) {
    if (!world.stage.clock_ran) return;
    for (const Notice& notice : sim::stage_of(world, content).notices) {
        if (std::max(notice.at, 1) == world.stage.clock) cue_notice(notice.style, notice.x, cues);
    }
}

void cue_trigger(const Actions& actions, Fixed x, std::vector<SoundCue>& cues) {
    const std::string_view usual = actions.blast > 0 ? explosion_of(actions.blast) : "";
    cue(cues, {or_else(actions.sound, usual), SoundPriority::high}, x);
    if (!actions.notice.empty()) cue_notice(actions.notice_style, x, cues);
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
        if (event.type == sim::EventType::trigger_fired)
            cue_trigger(sim::trigger_of(world, content, event), event.position.x, cues);
        const bool shard =
            event.type == sim::EventType::pickup_taken && event.kind == content.rules.wake.shard.index;
        if (!lasts || rattle)
            cue(cues, shard ? shard_sound(world, content, event) : sound_of(content, event),
                event.position.x);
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
    const auto add_logic = [&](const Logic& logic) {
        for (const TriggerDef& trigger : logic.triggers) add(trigger.sound);
    };
    for (const MonsterDef& monster : content.monsters.all) add_logic(monster.logic);
    for (const StageDef& stage : content.stages.all) add_logic(stage.logic);
    return ids;
}

MusicCue music_of(const sim::World& world, const Content& content) {
    const bool between_stages = world.stage.tally_ticks > 0;
    if (world.outcome != sim::Outcome::running || between_stages) return {"", 1.5f};
    return {.id = sim::present_music(world, content),
            .layer = std::ranges::any_of(world.players, sim::is_burning)};
}

}  // namespace starwake::view
