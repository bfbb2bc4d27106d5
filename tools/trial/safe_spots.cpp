// Looks for spots where a ship can sit out a boss's phase.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include <starwake/bots/autopilot.hpp>
#include <starwake/sim/queries.hpp>
#include <starwake/sim/step.hpp>

#include "trial.hpp"

namespace starwake::trial {
namespace {

/// A phase with no time limit is sat out after this long.
constexpr std::int64_t longest_sit = std::int64_t{90} * ticks_per_second;

/// Gives the world as each phase begins, with the autopilot at the controls.
std::vector<sim::World> phase_starts(const Trial& trial, sim::Setup setup) {
    const Content& content = trial.content;
    setup.invulnerable = true;
    bots::Autopilot autopilot{content, trial.tactics};
    std::vector<sim::World> starts;
    std::string last;
    bots::fly(
        content, setup,
        [&](const sim::World& world) {
            const std::string phase = bots::boss_phase(world, content);
            if (std::exchange(last, phase) != phase && !phase.empty()) starts.push_back(world);
            return autopilot.next(world);
        },
        longest_run);
    return starts;
}

/// The spots reach from edge to edge of the area, corners included.
std::vector<Vec2> spots_in(const sim::World& world, const Content& content, int spacing) {
    const Vec2 half = sim::hull_of(world, content, world.players[0].ship.slot).half_size;
    const Box room = inset(sim::stage_of(world, content).area, half);
    const Vec2 size = room.half_size * 2;
    const int columns = 2 * std::max(room.half_size.x.floor() / spacing, 1);
    const int rows = std::max(size.y.floor() / spacing, 1);
    std::vector<Vec2> spots;
    for (int row = rows; row >= 0; --row) {
        for (int column = 0; column <= columns; ++column) {
            const Vec2 spot{room.left() + scaled(size.x, column, columns),
                            room.top() + scaled(size.y, row, rows)};
            if (!sim::overlaps_walls(world, content, {spot, half}, Solid::rock_and_fence))
                spots.push_back(spot);
        }
    }
    return spots;
}

bool sits_out(sim::World world, const Content& content, Vec2 spot, sim::Input input) {
    const std::string phase = bots::boss_phase(world, content);
    const std::int64_t end = world.tick + longest_sit;
    const std::int32_t hits = world.players[0].hits;
    const sim::Slot ship = world.players[0].ship.slot;
    world.ships.set_position(ship, spot);
    world.ships[ship].safety = 0;
    sim::Workspace workspace;
    while (world.outcome == sim::Outcome::running && world.tick < end &&
           bots::boss_phase(world, content) == phase) {
        sim::step(world, content, {input}, workspace);
        if (world.players[0].hits != hits) return false;
    }
    return true;
}

/// The result is empty if no spot is safe.
std::string list_safe(const sim::World& start, const Trial& trial, sim::Input input) {
    constexpr std::size_t most_listed = 6;
    const std::vector<Vec2> spots = spots_in(start, trial.content, trial.spacing);
    const auto safe = for_each_number(static_cast<int>(spots.size()), [&](int number) {
        return sits_out(start, trial.content, spots[number - 1], input) ? 1 : 0;
    });
    std::vector<std::string> found;
    for (std::size_t i = 0; i < spots.size(); ++i) {
        if (safe[i] != 0) found.push_back(fmt::format("({}, {})", spots[i].x.floor(), spots[i].y.floor()));
    }
    if (found.empty()) return {};
    const std::size_t count = found.size();
    found.resize(std::min(count, most_listed));
    return fmt::format("{} of {}: {}", count, spots.size(), fmt::join(found, " "));
}

bool print_safe_rows(const Trial& trial, StageId stage, Difficulty difficulty) {
    bool well = true;
    for (int seed = 1; seed <= trial.seeds; ++seed) {
        for (const sim::World& start : phase_starts(trial, trial.setup(stage, difficulty, seed))) {
            const std::string idle = list_safe(start, trial, {});
            const std::string firing = list_safe(start, trial, sim::Input{}.hold(sim::Button::fire));
            fmt::print("| {} | {} | {} | {} | {} |\n", trial.name(stage, difficulty), start.setup.seed,
                       bots::boss_phase(start, trial.content), idle.empty() ? "none" : idle,
                       firing.empty() ? "none" : firing);
            well = well && idle.empty() && firing.empty();
        }
    }
    return well;
}

}  // namespace

bool print_safe_spots(const Trial& trial) {
    return trial.print_table({"Seed", "Phase", "Safe places, idle", "Safe places, firing"}, print_safe_rows);
}

}  // namespace starwake::trial
