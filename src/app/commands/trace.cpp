#include "trace.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <starwake/replay/state_hash.hpp>
#include <starwake/sim/queries.hpp>
#include <starwake/sim/scoring.hpp>

#include "saves/json_file.hpp"

namespace starwake::app {
namespace {

constexpr std::array<std::string_view, 3> outcome_names{"running", "cleared", "game_over"};
constexpr std::array<std::string_view, 3> ship_state_names{"flying", "hit", "wrecked"};
constexpr std::array<std::string_view, 3> threat_names{"bullet", "monster", "wall"};
constexpr auto event_names = std::to_array<std::string_view>({
    "stage_started",    "stage_cleared",     "game_over",       "joined",         "continued",
    "trigger_fired",    "logic_stopped",     "line_spoken",     "shot_fired",     "shot_hit",
    "shot_blocked",     "beam_hit",          "charge_begun",    "charge_full",    "charge_fired",
    "bullet_reflected", "shield_gained",     "shield_broken",   "weapon_changed", "bullets_fired",
    "bullet_blocked",   "bullet_cancelled",  "laser_warning",   "laser_fired",    "monster_launched",
    "monster_killed",   "phase_started",     "phase_ended",     "wall_contact",   "grazed",
    "ship_hit",         "ship_destroyed",    "ship_respawned",  "bomb_used",      "bomb_charged",
    "wake_ready",       "burn_started",      "burn_ended",      "bullet_burnt",   "rank_raised",
    "phase_captured",   "capture_failed",    "monster_left",    "pickup_taken",   "chain_raised",
    "chain_lost",       "extra_life",        "pattern_stopped", "rock_broken",    "rock_built",
    "rebounded",        "monster_uncovered",
});
static_assert(event_names.size() == static_cast<std::size_t>(sim::EventType::monster_uncovered) + 1);

template <typename Definition>
std::vector<std::string> quoted_ids(const Catalogue<Definition>& catalogue) {
    std::vector<std::string> ids;
    for (const Definition& definition : catalogue.all) ids.push_back(json_text(definition.id));
    return ids;
}

/// Every Fixed and every Angle is exactly a double, so the trace rounds nothing.
double exact_px(Fixed value) {
    return static_cast<double>(value.raw()) / Fixed::one;
}

double exact_degrees(Angle angle) {
    return angle.raw() * (180.0 / half_turn.raw());
}

void close_list(std::string& line) {
    if (line.back() == ',') line.pop_back();
    line += ']';
}

}  // namespace

std::string summary_line(const sim::World& world, const Content& content, const play::RunFacts& facts) {
    const auto& [first, second] = world.players;
    std::vector<std::string> ships, stages;
    for (const sim::Player& player : world.players) {
        if (player.joined) ships.push_back(content.ships[player.ship_kind].id);
    }
    for (const StageId stage : world.setup.stages) stages.push_back(content.stages[stage].id);
    return fmt::format(
        R"({{"tick":{},"outcome":"{}","score":{},"deaths":{},"bombs_used":{},"peak_bullets":{},"hash":"{:016x}",)"
        R"("mode":"{}","difficulty":"{}","ships":{},"stages":{},"continues":{},"assisted":{},"stock":{}}})",
        world.tick, outcome_names[static_cast<int>(world.outcome)], sim::total_score(world),
        first.deaths + second.deaths, first.bombs_used + second.bombs_used, world.peak_bullets,
        replay::state_hash(world, content), play::mode_name(facts.mode),
        difficulty_names[static_cast<int>(world.setup.difficulty)], json_text(ships), json_text(stages),
        play::continues_used(world), facts.assisted, facts.stock);
}

Tracer::Tracer(const Content& content)
    : content_{content},
      bullet_ids_{quoted_ids(content.bullets)},
      monster_ids_{quoted_ids(content.monsters)},
      pickup_ids_{quoted_ids(content.pickups)} {}

template <typename Data, typename Extra>
void Tracer::list(std::string_view name, const sim::Pool<Data>& pool, Extra extra) {
    fmt::format_to(std::back_inserter(line_), R"(,"{}":[)", name);
    for (const sim::Slot slot : pool.slots()) {
        fmt::format_to(std::back_inserter(line_), FMT_COMPILE(R"({{"key":{})"), pool.key(slot).generation);
        if constexpr (std::is_same_v<Data, sim::Monster>)
            line_.append(R"(,"kind":)").append(monster_ids_[pool[slot].kind.index]);
        if constexpr (std::is_same_v<Data, sim::Bullet>)
            line_.append(R"(,"kind":)").append(bullet_ids_[pool[slot].kind.index]);
        if constexpr (std::is_same_v<Data, sim::Pickup>)
            line_.append(R"(,"kind":)").append(pickup_ids_[pool[slot].kind.index]);
        fmt::format_to(std::back_inserter(line_), FMT_COMPILE(R"(,"x":{},"y":{})"),
                       exact_px(pool.position(slot).x), exact_px(pool.position(slot).y));
        extra(slot);
        line_ += "},";
    }
    close_list(line_);
}

void Tracer::add_event(const sim::Event& event) {
    using enum sim::EventType;
    const auto out = std::back_inserter(line_);
    fmt::format_to(out, R"({{"type":"{}")", event_names[static_cast<int>(event.type)]);
    if (event.type == wall_contact) fmt::format_to(out, R"(,"side":"{}")", name_of(event.side));
    if (event.type == ship_hit) fmt::format_to(out, R"(,"by":"{}")", threat_names[event.value]);
    if (event.type == monster_killed) fmt::format_to(out, R"(,"kind":{})", monster_ids_[event.kind]);
    if (event.type != ship_hit && event.value != 0) fmt::format_to(out, R"(,"value":{})", event.value);
    if (event.player != 0) fmt::format_to(out, R"(,"player":{})", event.player + 1);
    line_ += "},";
}

std::string_view Tracer::line(const sim::World& world, const sim::Events& events) {
    barrels_.assign(world.monsters.columns().slots(), nullptr);
    for (const sim::GunState& gun : world.guns) {
        const sim::GunState*& first = barrels_[gun.owner.slot];
        if (sim::gun_of(world, content_, gun).has_barrel() && (first == nullptr || gun.index < first->index))
            first = &gun;
    }
    const auto out = std::back_inserter(line_);
    const auto nothing = [](sim::Slot /*slot*/) {};
    line_ = fmt::format(R"({{"tick":{})", world.tick);
    list("ships", world.ships, [&](sim::Slot slot) {
        const sim::Player& player = world.players[world.ships[slot].player];
        fmt::format_to(out, R"(,"state":"{}","lives":{},"bombs":{},"power":{},"chain":{},"score":{})",
                       ship_state_names[static_cast<int>(world.ships[slot].state)], player.lives,
                       player.bombs, player.power, player.chain, player.score);
        if (!sim::has_wake(sim::stage_of(world, content_), content_.rules)) return;
        fmt::format_to(out, R"(,"meter":{},"burning":{},"multiplier":{},"rank":{})", player.wake.meter,
                       player.wake.burn_ticks, sim::multiplier(player, content_.rules),
                       sim::rank_of(player, content_.rules));
    });
    list("shots", world.shots, nothing);
    list("monsters", world.monsters, [&](sim::Slot slot) {
        if (barrels_[slot] != nullptr)
            fmt::format_to(out, R"(,"aim":{})", exact_degrees(barrels_[slot]->aim));
        fmt::format_to(out, R"(,"health":{})", world.monsters[slot].health);
        if (content_.monsters[world.monsters[slot].kind].walls) line_ += R"(,"walls":true)";
    });
    list("bullets", world.bullets, nothing);
    list("pickups", world.pickups, nothing);
    line_ += R"(,"events":[)";
    for (const sim::Event& event : events) add_event(event);
    close_list(line_);
    return line_ += "}\n";
}

}  // namespace starwake::app
