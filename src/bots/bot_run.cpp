#include <starwake/bots/bot_run.hpp>

#include <fmt/format.h>

#include <algorithm>

#include <starwake/bots/autopilot.hpp>
#include <starwake/sim/capacity.hpp>
#include <starwake/sim/queries.hpp>
#include <starwake/sim/step.hpp>

namespace starwake::bots {
namespace {

constexpr Ticks ticks_per_minute = 60 * ticks_per_second;

std::string tenths_of_seconds(Ticks ticks) {
    return fmt::format("{}.{}", ticks / ticks_per_second, ticks % ticks_per_second * 10 / ticks_per_second);
}

std::string place_of(Vec2 position) {
    return fmt::format("({}, {})", position.x.floor(), position.y.floor());
}

void name_walls(HitReport& report, const sim::World& world, const Content& content, Box hull) {
    constexpr int near = 12;
    const Box around = inset(hull, {-near, -near});
    report.in_soft_rock = sim::overlaps_walls(world, content, around, Solid::soft);
    for (const sim::CarriedWalls& carried : world.carried_walls) {
        if (overlaps(around, sim::walls_of(world, carried).plane(Solid::rock_and_fence)))
            report.culprit = content.monsters[world.monsters[carried.owner.slot].kind].id;
    }
}

std::string cause_of(const HitReport& hit) {
    if (hit.threat != sim::Threat::wall) {
        return fmt::format("hit by the {} \"{}\"", hit.threat == sim::Threat::bullet ? "bullet" : "monster",
                           hit.culprit);
    }
    if (!hit.culprit.empty()) return fmt::format("trapped by the walls of \"{}\"", hit.culprit);
    return hit.in_soft_rock ? "trapped by soft rock" : "trapped by a wall";
}

HitReport report_of(const sim::Event& hit, const sim::World& world, const Content& content) {
    HitReport report{world.stage.ticks, world.stage.clock, hit.position, static_cast<sim::Threat>(hit.value)};
    if (report.threat == sim::Threat::bullet) report.culprit = content.bullets[BulletId{hit.kind}].id;
    if (report.threat == sim::Threat::monster) report.culprit = content.monsters[MonsterId{hit.kind}].id;
    if (report.threat == sim::Threat::wall) {
        const ShipDef& ship = content.ships[world.players[hit.player].ship_kind];
        name_walls(report, world, content, {hit.position, ship.hull_half_size()});
    }
    report.boss = boss_phase(world, content);
    return report;
}

BotRun fly_while(const Content& content, const sim::Setup& setup, const InputSource& controls,
                 const std::function<bool(const sim::World&)>& goes_on, const Watcher& watch = {}) {
    BotRun run{sim::start_run(content, setup)};
    sim::World& world = run.end;
    sim::Workspace workspace;
    while (world.outcome == sim::Outcome::running && goes_on(world)) {
        const sim::Events& events = sim::step(world, content, controls(world), workspace);
        if (watch) watch(world, events);
        for (const sim::Event& event : events) {
            if (event.type == sim::EventType::ship_hit) run.hits.push_back(report_of(event, world, content));
        }
    }
    return run;
}

}  // namespace

std::string boss_phase(const sim::World& world, const Content& content) {
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        const MonsterDef& kind = content.monsters[monster.kind];
        if (kind.is_boss()) return fmt::format("{}, phase {}", kind.id, monster.phase + 1);
    }
    return {};
}

std::string describe(const HitReport& hit) {
    return fmt::format("{} at {}, {} s into the stage's clock{}", cause_of(hit), place_of(hit.position),
                       tenths_of_seconds(hit.clock), hit.boss.empty() ? "" : " (" + hit.boss + ")");
}

std::string describe_hold(const sim::World& world, const Content& content) {
    std::string words = fmt::format("at {}, {} s into the stage's clock",
                                    place_of(world.ships.position(world.players[0].ship.slot)),
                                    tenths_of_seconds(world.stage.clock));
    if (world.logic.holds_clock) words += ", by a trigger's `hold`";
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        if (!monster.holds_clock) continue;
        words += fmt::format(", by \"{}\" at {} in phase {} with {} of {} health{}",
                             content.monsters[monster.kind].id, place_of(world.monsters.position(slot)),
                             monster.phase + 1, monster.health, monster.full_health,
                             sim::is_vulnerable(content, monster) ? "" : ", which shots cannot hurt");
    }
    return words;
}

BotRun fly(const Content& content, const sim::Setup& setup, const InputSource& controls,
           std::int64_t most_ticks, const Watcher& watch) {
    return fly_while(
        content, setup, controls, [&](const sim::World& world) { return world.tick < most_ticks; }, watch);
}

std::vector<std::string> check_stage(const Content& content, const sim::Setup& setup,
                                     const std::function<void(Ticks flown, Ticks whole)>& on_progress) {
    constexpr int spare_lives = 10;
    constexpr Ticks longest_hold = 10 * ticks_per_minute;
    constexpr Ticks sample = 3 * ticks_per_minute;
    const StageDef& stage = content.stages[setup.stages.front()];
    const bool ends = stage.ticks > 0 && !stage.endless;
    sim::Setup trial = setup;
    trial.stages.resize(1);
    trial.lives = spare_lives;
    Autopilot bot{content};
    const InputSource controls = [&](const sim::World& world) {
        if (on_progress) {
            // A boss may hold the clock at its last tick for a long while.
            on_progress(ends ? std::min(world.stage.clock, stage.ticks - 1) : static_cast<Ticks>(world.tick),
                        ends ? stage.ticks : sample);
        }
        return bot.next(world);
    };
    const std::int64_t most_ticks = ends ? stage.ticks + longest_hold : sample;
    const BotRun run = fly_while(content, trial, controls, [&](const sim::World& world) {
        return world.tick < most_ticks && sim::overflows(world).empty();
    });

    std::vector<std::string> faults;
    for (const HitReport& hit : run.hits) faults.push_back("the autopilot was " + describe(hit));
    for (const std::string& overflow : sim::overflows(run.end)) {
        faults.push_back(
            fmt::format("{} s into the stage's clock, {}", tenths_of_seconds(run.end.stage.clock), overflow));
    }
    if (ends && run.end.outcome == sim::Outcome::running && run.end.tick == most_ticks) {
        faults.push_back(
            fmt::format("the autopilot was held up for ten minutes, {} s into the stage's clock; give "
                        "the monster that holds it less health, a time limit or a way out",
                        tenths_of_seconds(run.end.stage.clock)));
    }
    return faults;
}

}  // namespace starwake::bots
