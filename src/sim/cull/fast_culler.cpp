#include "candidate_batch.hpp"
#include "cell_set.hpp"
#include "collide/path_bounds.hpp"
#include "kernels.hpp"
#include "rock_sweep.hpp"
#include "tick.hpp"

namespace starwake::sim {
namespace {

std::uint32_t in_both_halves(std::int32_t value) {
    return static_cast<std::uint16_t>(value) * 0x10001U;
}

Zone zone_round(std::span<const Box> boxes, Vec2 margin) {
    const auto span_along = [&](Fixed Vec2::*axis) {
        std::int32_t low = INT32_MAX, high = INT32_MIN;
        for (const Box& box : boxes) {
            const std::int32_t reach = (box.half_size.*axis).raw() + (margin.*axis).raw();
            low = std::min(low, (box.centre.*axis).raw() - reach);
            high = std::max(high, (box.centre.*axis).raw() + reach);
        }
        low >>= Fixed::fraction_bits;
        return std::pair{in_both_halves(low), in_both_halves((high >> Fixed::fraction_bits) - low)};
    };
    const auto [left, width] = span_along(&Vec2::x);
    const auto [top, height] = span_along(&Vec2::y);
    return {left, top, width, height};
}

class FastCuller final : public Culler {
public:
    FastCuller() {
        for (SlotList* list : bullets_.all()) list->reserve(usual_bullets);
        for (SlotList* list : shots_.all()) list->reserve(usual_others);
        shots_near_monsters_.reserve(usual_others);
        monsters_near_shots_.reserve(usual_others);
        patches_.reserve(usual_others);
        sweeps_.reserve(RockSweep::batch);
    }

    void begin_tick(const Tick& tick) override {
        rock_ = wall_cache_.view(tick.stage, walls_at(tick.stage, tick.world.stage.scroll));
    }

    Candidates move_bullets(Tick& tick) override {
        World& world = tick.world;
        const auto [reach, min_half_size] = world.bullet_bounds;
        std::array<Circle, player_limit> zones;
        std::size_t count = 0;
        for (const Slot ship : world.ships.slots()) {
            const Circle core = core_of(world, tick.content, ship);
            zones[count++] = path_circle(core.centre, world.ships.motion(ship),
                                         core.radius + tick.rules.graze_range + reach);
        }
        const CullParams params{.ship_zones = {zones.data(), count},
                                .rock = rock_,
                                .scrolled = tick.scrolled().y,
                                .reach = {reach, reach},
                                .min_half_size = min_half_size,
                                .graze_range = tick.rules.graze_range};
        return move_and_cull(world.bullets.columns(), params, bullets_);
    }

    Candidates move_shots(Tick& tick) override {
        const CullParams params{.rock = rock_, .scrolled = tick.scrolled().y, .reach = tick.largest_shot};
        return move_and_cull(tick.world.shots.columns(), params, shots_);
    }

    [[gnu::flatten]] ShotCandidates find_shots_near_monsters(const Tick& tick) override {
        list_shots_near_monsters(tick);
        list_monsters_near_shots(tick);
        return {shots_near_monsters_.slots(), monsters_near_shots_};
    }

    SlotSpan find_near_zones(const Columns& moved, std::span<const Box> zones, Vec2 reach) override {
        if (moved.living.empty()) return {};
        const Vec2 margin = path_bounds({}, moved.fastest, reach + rounding).half_size;
        // Every slot is tested against every zone, so past this many, neighbours in the list share one.
        constexpr std::size_t most_zones = 32;
        const std::size_t group = (zones.size() + most_zones - 1) / most_zones;
        std::array<Zone, most_zones> merged{};
        std::size_t count = 0;
        for (std::size_t first = 0; first < zones.size(); first += group)
            merged[count++] = zone_round(zones.subspan(first, std::min(group, zones.size() - first)), margin);
        list_in_zones(moved, {merged.data(), count}, near_zones_);
        return near_zones_.slots();
    }

    void sweep_rock(const Tick& tick, std::span<const RockQuery> queries,
                    std::vector<RockHit>& hits) override {
        if (!tick.world.live_walls) return sweep_cached_rock(tick, queries, hits);
        // The cache has the rock as it was before any digging, so it cannot give the moments.
        const MaskView rock = tick.walls.plane(Solid::rock);
        for (const RockQuery& query : queries) sweep_exactly(rock, query, hits);
    }

private:
    static constexpr Vec2 rounding{Fixed::from_raw(1), Fixed::from_raw(1)};

    static void sweep_exactly(const MaskView& rock, const RockQuery& query, std::vector<RockHit>& hits) {
        const std::int32_t moment = detail::raw_moment_of_contact(query.start, query.motion, rock);
        if (moment >= 0) hits.push_back({Moment::from_raw(moment), query.slot});
    }

    [[gnu::flatten]] void sweep_cached_rock(const Tick& tick, std::span<const RockQuery> queries,
                                            std::vector<RockHit>& hits) {
        for (const RockQuery& query : queries) {
            if (sweeps_.size() == RockSweep::batch) flush_sweeps(hits);
            if (sweeps_.emplace_back(query.start, query.motion, rock_, query.slot).fits()) continue;
            sweeps_.pop_back();
            sweep_exactly(tick.walls.plane(Solid::rock), query, hits);
        }
        flush_sweeps(hits);
    }

    Candidates move_and_cull(Columns& columns, const CullParams& params, CandidateLists& lists) {
        if (columns.living.empty()) return {};
        for (SlotList* list : lists.all()) list->clear_for(columns.slots());
        const CoarseGrid grid{params, columns.fastest};
        for (std::size_t next = 0; next < columns.living.size();) {
            batch_.count = 0;
            for (; next < columns.living.size() && batch_.count < CandidateBatch::full_count;
                 next += CandidateBatch::blocks_at_once)
                cull_coarse(columns, next, grid, batch_);
            cull_fine(batch_, params, columns.fastest, lists);
        }
        return {lists.near_edge.slots(), lists.near_rock.slots(), lists.near_ship.slots(),
                lists.near_core.slots()};
    }

    void list_shots_near_monsters(const Tick& tick) {
        const Columns& shots = tick.world.shots.columns();
        const std::vector<MonsterLists::Collider>& colliders = tick.scratch.monsters.colliders;
        const Vec2 reach = path_bounds({}, shots.fastest, tick.largest_shot + rounding).half_size +
                           tick.world.monsters.columns().fastest;
        CellSet near_monsters;
        patches_.resize(colliders.size());
        std::ranges::transform(colliders, patches_.begin(), [&](const MonsterLists::Collider& monster) {
            const CellSet::Patch patch{monster.box, reach};
            near_monsters.add(patch);
            return patch;
        });
        list_in_cells(shots, near_monsters, shots_near_monsters_);
    }

    void list_monsters_near_shots(const Tick& tick) {
        const MonsterLists& monsters = tick.scratch.monsters;
        CellSet with_shots;
        for (const Slot shot : shots_near_monsters_.slots())
            with_shots.add(path_bounds(tick.world.shots, shot, {}).centre);
        monsters_near_shots_.clear();
        const std::span patches{patches_};
        for (std::size_t first = 0; first < patches.size(); first += 64) {
            // Marking the monsters first spares an unpredictable branch for each.
            std::uint64_t marked = 0;
            for (std::size_t i = std::min(first + 64, patches.size()); i-- != first;)
                marked = 2 * marked + with_shots.overlaps(patches[i]);
            for (; marked != 0; marked &= marked - 1)
                monsters_near_shots_.push_back(monsters.colliders[first + std::countr_zero(marked)].slot);
        }
        // Parts move after their parents, so they are listed out of order.
        if (!monsters.parts.empty()) std::ranges::sort(monsters_near_shots_);
    }

    void flush_sweeps(std::vector<RockHit>& hits) {
        run_rock_sweeps(rock_, sweeps_, hits);
        sweeps_.clear();
    }

    CandidateBatch batch_;
    CandidateLists bullets_, shots_;
    SlotList shots_near_monsters_, near_zones_;
    std::vector<Slot> monsters_near_shots_;
    std::vector<CellSet::Patch> patches_;  ///< There is one for each of MonsterLists::colliders.
    std::vector<RockSweep> sweeps_;
    WallCache::View rock_;
    WallCache wall_cache_;
};

}  // namespace

std::unique_ptr<Culler> make_fast_culler() {
    return std::make_unique<FastCuller>();
}

}  // namespace starwake::sim
