#include "cull.hpp"
#include "tick.hpp"

namespace starwake::sim {
namespace {

template <typename Data>
SlotSpan list_all(const Pool<Data>& pool, std::vector<Slot>& slots) {
    slots.clear();
    for (const Slot slot : pool.slots()) slots.push_back(slot);
    return slots;
}

template <typename Data>
Candidates move_all(Pool<Data>& pool, std::vector<Slot>& slots) {
    const SlotSpan all = list_all(pool, slots);
    for (const Slot slot : all) pool.move(slot, pool.motion(slot));
    return {all, all, all, all};
}

class ReferenceCuller final : public Culler {
public:
    void begin_tick(const Tick& /*tick*/) override {}

    Candidates move_bullets(Tick& tick) override { return move_all(tick.world.bullets, bullets_); }
    Candidates move_shots(Tick& tick) override { return move_all(tick.world.shots, shots_); }

    ShotCandidates find_shots_near_monsters(const Tick& tick) override {
        return {shots_, list_all(tick.world.monsters, monsters_)};
    }

    SlotSpan find_near_zones(const Columns& moved, std::span<const Box> /*zones*/, Vec2 /*reach*/) override {
        near_zones_.clear();
        for (const Slot slot : LivingSlots{moved.living}) near_zones_.push_back(slot);
        return near_zones_;
    }

    void sweep_rock(const Tick& tick, std::span<const RockQuery> queries,
                    std::vector<RockHit>& hits) override {
        for (const RockQuery& query : queries) {
            if (const auto contact = first_contact(query.start, query.motion, tick.walls, Solid::rock))
                hits.push_back({contact->moment, query.slot});
        }
    }

private:
    std::vector<Slot> bullets_, shots_, monsters_, near_zones_;
};

}  // namespace

std::unique_ptr<Culler> make_reference_culler() {
    return std::make_unique<ReferenceCuller>();
}

}  // namespace starwake::sim
