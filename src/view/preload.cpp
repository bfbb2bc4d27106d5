#include "preload.hpp"

#include "entities/monster_view.hpp"
#include "scenery/stage_scenery.hpp"

namespace starwake::view {
namespace {

constexpr Ticks preload_ticks = 3 * ticks_per_second;

/// Visits each kind of monster once, and no more kinds than are worth a frame's time.
class Preloader {
public:
    Preloader(const Canvas& field, const Content& content) : field_{field}, content_{content} {}

    void stage(const StageDef& stage, Ticks clock) {
        preload_background_layers(field_, stage.background);
        for (const Ticks time : {clock, clock + preload_ticks}) {
            for (const Landmark& landmark : stage.landmarks) {
                if (landmark_position(landmark, time))
                    field_.preload(landmark.sprite, to_size(landmark.size));
            }
        }
        for (auto next = std::ranges::upper_bound(stage.arrivals, clock, {}, &Arrival::at);
             next != stage.arrivals.end() && next->at < clock + preload_ticks; ++next) {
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
    void spawns_of(const Logic& logic) {
        for (const TriggerDef& trigger : logic.triggers) {
            if (trigger.spawn) monster(trigger.spawn);
        }
    }

private:
    void monster(MonsterId id) {
        if (count_ == seen_.size() || std::ranges::find(seen_, id) != seen_.end()) return;
        seen_[count_++] = id;
        const MonsterDef& kind = content_.monsters[id];
        phase(kind, 0);
        if (kind.role == Role::scenery) spawns_of(kind.logic);
        for (const Part& part : kind.parts) monster(part.monster);
    }

    const Canvas& field_;
    const Content& content_;
    std::array<MonsterId, 48> seen_;
    std::size_t count_ = 0;
};

}  // namespace

void preload_coming_sprites(const Canvas& field, const Scene& scene) {
    const sim::World& world = scene.world;
    Preloader preloader{field, scene.content};
    const StageId next = world.stage.tally_ticks > 0 ? sim::following_stage(world, scene.content) : StageId{};
    if (next) return preloader.stage(scene.content.stages[next], 0);
    preloader.stage(scene.stage, world.stage.clock);
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        if (!monster.of_boss) continue;
        preloader.phase(scene.content.monsters[monster.kind], monster.phase + 1U);
        preloader.spawns_of(scene.content.monsters[monster.kind].logic);
    }
}

}  // namespace starwake::view
