#include "preload.hpp"

#include "entities/monster_view.hpp"
#include "scenery/stage_scenery.hpp"

namespace starwake::view {
namespace {

constexpr Ticks preload_ticks = 3 * ticks_per_second;
/// A phase takes this long to replace the pictures of the one before, and only then are the next one's made.
constexpr Ticks settling_ticks = 2 * ticks_per_second;

/// Visits each kind of monster once, and no more kinds than are worth a frame's time.
class Preloader {
public:
    Preloader(const Canvas& field, const Content& content, const StageDef& stage, Terrain& terrain)
        : field_{field}, content_{content}, stage_{stage}, terrain_{terrain} {}

    void stage(Ticks clock) {
        if (stage_.walls) terrain_.prepare(stage_.terrain, *stage_.walls, field_.scale());
        for (const TriggerDef& trigger : stage_.logic.triggers) {
            if (trigger.spawn) walls_of(content_.monsters[trigger.spawn]);
        }
        for (const Ticks time : {clock, clock + preload_ticks}) {
            for (const Landmark& landmark : stage_.landmarks) {
                if (landmark_position(landmark, time))
                    field_.preload(landmark.sprite, to_size(landmark.size));
            }
        }
        for (auto next = std::ranges::upper_bound(stage_.arrivals, clock, {}, &Arrival::at);
             next != stage_.arrivals.end() && next->at < clock + preload_ticks; ++next) {
            monster(next->monster);
        }
    }

    void phase(const MonsterDef& kind, std::size_t number) {
        if (number >= kind.phases.size()) return;
        preload_look(field_, look_of(kind, number), to_size(kind.size));
        if (const auto& cut_in = kind.phases[number].cut_in)
            field_.preload(cut_in->sprite, to_size(cut_in->size));
        if (const auto& background = kind.phases[number].background)
            preload_background_layers(field_, *background);
        for (const Part& part : kind.phases[number].parts) monster(part.monster);
        for (const Gun& gun : kind.phases[number].guns) {
            if (gun.launch) monster(gun.launch);
        }
    }

    /// A boss's triggers bring its wreck and its cover, which no wave announces.
    void spawns_of(const MonsterDef& kind, std::size_t present_phase, bool looks_ahead) {
        const bool is_last = present_phase + 1 == kind.phases.size();
        for (const TriggerDef& trigger : kind.logic.triggers) {
            const std::size_t phase = trigger.in_phase.value_or(present_phase);
            const bool is_wreck = trigger.on == Occasion::killed && !trigger.monster;
            const bool is_near = is_wreck
                                     ? is_last && looks_ahead
                                     : phase == present_phase || (looks_ahead && phase == present_phase + 1);
            if (trigger.spawn && is_near) monster(trigger.spawn);
        }
    }

    void monster(MonsterId id) {
        if (count_ == seen_.size() || std::ranges::find(seen_, id) != seen_.end()) return;
        seen_[count_++] = id;
        const MonsterDef& kind = content_.monsters[id];
        phase(kind, 0);
        walls_of(kind);
        if (kind.role == Role::scenery) spawns_of(kind, 0, true);
        for (const Part& part : kind.parts) monster(part.monster);
    }

private:
    void walls_of(const MonsterDef& kind) {
        if (kind.walls)
            terrain_.prepare(kind.terrain.applied_to(stage_.terrain), *kind.walls, field_.scale());
    }

    const Canvas& field_;
    const Content& content_;
    const StageDef& stage_;
    Terrain& terrain_;
    std::array<MonsterId, 48> seen_;
    std::size_t count_ = 0;
};

}  // namespace

void preload_what_comes(const Canvas& field, const Scene& scene, Terrain& terrain) {
    const sim::World& world = scene.world;
    const StageId next = world.stage.tally_ticks > 0 ? sim::following_stage(world, scene.content) : StageId{};
    Preloader preloader{field, scene.content, next ? scene.content.stages[next] : scene.stage, terrain};
    preloader.stage(next ? 0 : world.stage.clock);
    if (next) return preload_background_layers(field, scene.content.stages[next].background);
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        const MonsterDef& kind = scene.content.monsters[monster.kind];
        if (kind.role == Role::scenery) preloader.phase(kind, monster.phase);
        if (!monster.of_boss && kind.role != Role::scenery) continue;
        // However full the cache is, the frames of an animation must not be painted anew on each round.
        if (monster.of_boss) preload_look(field, look_of(kind, monster.phase), to_size(kind.size));
        const bool looks_ahead = !monster.of_boss || monster.phase_ticks >= settling_ticks;
        if (looks_ahead) preloader.phase(kind, monster.phase + 1U);
        preloader.spawns_of(kind, monster.phase, looks_ahead);
    }
    // This keeps what the others may yet launch.
    for (const sim::Slot slot : world.monsters.slots()) {
        if (!world.monsters[slot].of_boss) preloader.monster(world.monsters[slot].kind);
    }
}

}  // namespace starwake::view
