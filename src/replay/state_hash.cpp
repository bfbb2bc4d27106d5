#include <starwake/replay/state_hash.hpp>

#include <xxhash.h>

#include <bit>
#include <ranges>

#include "bytes.hpp"

namespace starwake::replay {
namespace {

/// Writes whatever has fields(), down to its numbers.
struct StateWriter : ByteWriter {
    void add(Fixed value) { number(value.raw()); }
    void add(Angle value) { number(value.raw()); }
    void add(Vec2 value) { add_all(value.x, value.y); }
    void add(Rng value) { number(value.state()); }

    void add(const WallMask& mask) {
        for (const Solid solid : {Solid::rock, Solid::rock_and_fence, Solid::soft}) {
            for (int y = 0; y < mask.height(); ++y) add(mask.pixels(solid).row(y));
        }
    }

    /// Where a definition stands in its catalogue depends on what else was loaded, and is no part of the run.
    template <typename Definition>
    void add(Id<Definition> id) {
        add(static_cast<bool>(id));
        if (id) text(catalogue_of(id)[id].id);
    }

    template <typename T>
    void add(const std::optional<T>& value) {
        add(value.has_value());
        if (value) add(*value);
    }

    template <typename Data>
    void add(const sim::Pool<Data>& pool) {
        add_all(pool.size(), pool.limit(), pool.spawned(), pool.refused());
        for (const sim::Slot slot : pool.slots()) {
            add_all(pool.key(slot), pool.position(slot), pool.motion(slot), pool[slot]);
        }
    }

    template <typename T>
    void add(const T& value) {
        if constexpr (std::is_enum_v<T>) {
            number(static_cast<std::underlying_type_t<T>>(value));
        } else if constexpr (std::integral<T>) {
            number(value);
        } else if constexpr (std::ranges::sized_range<T>) {
            number(static_cast<std::uint32_t>(std::size(value)));
            for (const auto& element : value) add(element);
        } else {
            std::apply([this](const auto&... fields) { this->add_all(fields...); }, value.fields());
        }
    }

    template <typename... T>
    void add_all(const T&... values) {
        (add(values), ...);
    }

    const auto& catalogue_of(BulletId /*id*/) const { return content.bullets; }
    const auto& catalogue_of(MonsterId /*id*/) const { return content.monsters; }
    const auto& catalogue_of(PathId /*id*/) const { return content.paths; }
    const auto& catalogue_of(PatternId /*id*/) const { return content.patterns; }
    const auto& catalogue_of(PickupId /*id*/) const { return content.pickups; }
    const auto& catalogue_of(ShipId /*id*/) const { return content.ships; }
    const auto& catalogue_of(StageId /*id*/) const { return content.stages; }

    const Content& content;
};

/// The check is blind to slots, although they are part of the rules: the lower slot wins a tie, so another
/// order shows here only once it has changed play. This runs on every tick, so it takes the arrays whole and
/// masks out the dead.
void add_positions(ByteWriter& facts, const sim::Columns& columns) {
    std::uint32_t count = 0;
    std::uint32_t sum = 0;
    static constexpr std::array<std::uint32_t, 8> bit{1, 2, 4, 8, 16, 32, 64, 128};
    const Vec2* positions = columns.positions.data();
    for (const std::uint64_t living : columns.living) {
        count += std::popcount(living);
        for (std::size_t first = 0; first < sim::Columns::block;
             first += bit.size(), positions += bit.size()) {
            const auto bits = static_cast<std::uint32_t>(living >> first);
            for (std::size_t i = 0; i < bit.size(); ++i) {
                const std::uint32_t alive = (bits & bit[i]) != 0 ? 1 : 0;
                const auto x = static_cast<std::uint32_t>(positions[i].x.raw());
                const auto y = static_cast<std::uint32_t>(positions[i].y.raw());
                sum += (0U - alive) & (x ^ std::rotl(y, 13));
            }
        }
    }
    facts.number(count);
    facts.number(sum);
}

}  // namespace

std::uint64_t state_hash(const sim::World& world, const Content& content) {
    StateWriter state{{}, content};
    state.add(world);
    return XXH3_64bits(state.bytes.data(), state.bytes.size());
}

std::uint32_t run_check(const sim::World& world) {
    thread_local ByteWriter facts;
    facts.bytes.clear();
    facts.number(world.tick);
    facts.number(world.rng.state());
    for (const sim::Player& player : world.players) {
        facts.number(player.lives);
        facts.number(player.bombs);
        facts.number(player.score);
    }
    for (const sim::Columns* columns :
         {&world.ships.columns(), &world.shots.columns(), &world.bullets.columns(), &world.monsters.columns(),
          &world.pickups.columns()}) {
        add_positions(facts, *columns);
    }
    return XXH32(facts.bytes.data(), facts.bytes.size(), 0);
}

}  // namespace starwake::replay
