#include "trials.hpp"

#include <starwake/bots/autopilot.hpp>
#include <starwake/bots/bot_run.hpp>
#include <starwake/bots/novice.hpp>
#include <starwake/load/dead_end.hpp>
#include <starwake/view/layout.hpp>

#include <fmt/format.h>

namespace starwake::editor {
namespace {

constexpr std::chrono::milliseconds settling_time{800};
constexpr Ticks endless_sample_ticks = 3 * 60 * ticks_per_second;
/// A bot gives up on a hold of the clock after this long.
constexpr Ticks longest_trial_hold = 10 * 60 * ticks_per_second;

Mark mark_of(const load::DeadEnd& end, const StageDef& stage, const ShipDef& ship) {
    const std::string& name = ship.name.empty() ? ship.id : ship.name;
    return {Mark::Kind::dead_end,
            {static_cast<float>(end.x), static_cast<float>(end.y + field_height - stage.walls->height())},
            {end.clock},
            end.clock == 0
                ? fmt::format("The walls leave {} no room to start.", name)
                : fmt::format("A dead end: {} gets no further than this. Open a gap wider than {} px, or "
                              "slow the scroll.",
                              name, (ship.hull_half_size().x * 2).ceil())};
}

std::string culprit_of(const sim::Event& hit, const Content& content) {
    const auto threat = static_cast<sim::Threat>(hit.value);
    if (threat == sim::Threat::wall) return "the walls";
    return threat == sim::Threat::bullet ? "the bullet " + content.bullets[BulletId{hit.kind}].id
                                         : content.monsters[MonsterId{hit.kind}].id;
}

/// One bot's flight through the first stage of a run.
struct Trial {
    const Content& content;
    Background& thread;
    Findings& findings;

    sim::Outcome fly(const sim::Setup& setup, const bots::InputSource& controls, Mark::Kind death) const {
        const StageDef& stage = content.stages[setup.stages.front()];
        sim::World world = sim::start_run(content, setup);
        sim::Workspace workspace;
        std::string culprit;
        for (Moment moment; world.outcome == sim::Outcome::running && moment.held < longest_trial_hold;) {
            thread.stop_if_superseded();
            if (!findings.has_end && world.tick >= endless_sample_ticks) return sim::Outcome::cleared;
            const sim::Events& events = sim::step(world, content, controls(world), workspace);
            moment = moment_after(moment, world);
            for (const sim::Event& event : events) {
                if (event.type == sim::EventType::stage_cleared && !stage.endless)
                    return sim::Outcome::cleared;
                if (event.type == sim::EventType::ship_hit) culprit = culprit_of(event, content);
                if (event.type != sim::EventType::ship_destroyed) continue;
                findings.marks.push_back(
                    {death, field_to_stage(stage, moment.clock, view::to_point(event.position)), moment,
                     fmt::format("The {} was killed by {} at {}.",
                                 death == Mark::Kind::novice_death ? "novice" : "autopilot", culprit,
                                 time_text(moment.clock))});
            }
        }
        return world.outcome;
    }
};

void try_stage(const load::Loaded& loaded, const RunChoice& choice, Background& thread,
               const std::function<void(const Findings&)>& report) {
    const Content& content = *loaded.content;
    const sim::Setup setup = choice.setup(content);
    const StageDef& stage = content.stages[setup.stages.front()];
    Findings findings{.has_end = stage.ticks > 0 && !stage.endless};
    if (const std::optional<load::DeadEnd> end = load::dead_end_of(loaded, setup.stages.front())) {
        findings.marks.push_back(mark_of(*end, stage, content.ships[end->ship]));
        report(findings);
    }
    const Trial trial{content, thread, findings};
    while (findings.novices_flown < Findings::novice_runs) {
        sim::Setup seeded = setup;
        seeded.seed = ++findings.novices_flown;
        bots::Novice novice{content, seeded.seed};
        const auto controls = [&](const sim::World& world) { return novice.next(world); };
        if (trial.fly(seeded, controls, Mark::Kind::novice_death) == sim::Outcome::cleared)
            ++findings.novices_cleared;
        report(findings);
    }
    bots::Autopilot autopilot{content};
    findings.autopilot = trial.fly(
        setup, [&](const sim::World& world) { return autopilot.next(world); }, Mark::Kind::autopilot_death);
    report(findings);
}

}  // namespace

void Trials::start() {
    started_ = true;
    background_.start(
        [this, round = round_, loaded = *state_.live.loaded(), choice = state_.run](Background& thread) {
            try_stage(loaded, choice, thread, [&](const Findings& findings) {
                thread.post([this, round, findings] {
                    if (round == round_) findings_ = findings;
                });
            });
        });
}

bool Trials::update() {
    const std::chrono::milliseconds now = state_.environment.now();
    bool changed = false;
    if (const std::pair subject{state_.document.revision(), state_.run};
        std::exchange(subject_, subject) != subject) {
        changed_at_ = now;
        ++round_;
        findings_ = {};
        changed = std::exchange(started_, false);
        if (changed) background_.start([](Background&) {});
    }
    if (!started_ && now - changed_at_ >= settling_time && state_.is_current() && !state_.busy() &&
        !state_.document.is_in_step())
        start();
    state_.attempt([&] { changed = background_.poll() || changed; });
    return changed;
}

}  // namespace starwake::editor
