#include "flight.hpp"

#include <starwake/sim/queries.hpp>
#include <starwake/ui/live_edit.hpp>

#include "launch.hpp"
#include "places.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

constexpr Ticks ready_pause = 45;

std::int64_t best_score(Shell& shell, const Run& run) {
    if (!run.counts()) return 0;
    const std::vector<Score> table = shell.host.records.scores().table(table_of(run, 0));
    return table.empty() ? 0 : table.front().points;
}

}  // namespace

Flight::Flight(Shell& shell, RunPtr run)
    : shell_(shell), run_(std::move(run)), display_(shell), scorekeeper_(shell) {
    run_->assisted |= world().setup.invulnerable || shell.settings.has_assists();
    high_score_ = best_score(shell, *run_);

    if (world().tick > 0) ready_ticks = ready_pause;
}

const sim::Events& Flight::tick(sim::Inputs inputs) {
    run_->assisted |= shell_.settings.has_assists();
    for (int player = 0; player < sim::player_limit; ++player) {
        if (!std::exchange(starting_.at(player), false) || !sim::can_start(world(), content(), player))
            continue;
        inputs.at(player).hold(sim::Button::start);
        if (!world().players.at(player).joined) continue;
        record();
        scorekeeper_.enter(*run_, player);
        scorekeeper_.reopen(player);
    }
    recorded_ = false;
    const sim::Events& events = display_.play(timeline(), inputs);
    rumble(events);
    if (!running()) finish();
    return events;
}

bool Flight::can_continue() const {
    for (int player = 0; player < sim::player_limit; ++player) {
        if (world().players.at(player).joined && sim::can_start(world(), content(), player)) return true;
    }
    return false;
}

void Flight::continue_run() {
    for (int player = 0; player < sim::player_limit; ++player) {
        if (world().players.at(player).joined) ask_to_start(player);
    }
    tick({});
}

void Flight::restart() {
    finish();
    sim::Setup setup = world().setup;
    if (!run_->keeps_seed) setup.seed = fresh_seed(shell_);
    timeline() = replay::Timeline{timeline().shared_content(), setup};
    skip_to_clock(timeline(), run_->opening_clock);
    branch();
    run_->assisted = setup.invulnerable || shell_.settings.has_assists();
    high_score_ = best_score(shell_, *run_);
}

void Flight::rewind(std::int64_t ticks) {
    branch();
    mark_assisted();
    timeline().seek(std::max<std::int64_t>(0, world().tick - ticks));
}

std::optional<replay::Mark> Flight::last_hit() const {
    std::optional<replay::Mark> hit;
    for (const replay::Mark& mark : run_->timeline.marks()) {
        if (mark.tick <= world().tick && mark.event.type == sim::EventType::ship_hit) hit = mark;
    }
    return hit;
}

void Flight::retry() {
    const std::optional<replay::Mark> hit = last_hit();
    rewind((hit ? world().tick - hit->tick : 0) + leap_ticks);
    shell_.sound("rewind");
    ready_ticks = ready_pause;
}

void Flight::jump(int direction) {
    if (direction < 0) return rewind(leap_ticks);
    jump_forward(timeline(), leap_ticks);
    recorded_ = false;
    display_.reset();
}

void Flight::heed_jumps(const view::Controls& controls) {
    // A pad's shoulders are focus and rewind in flight.
    if (!run_->editing || controls.device == view::Device::pad) return;
    if (controls.has(view::MenuAction::previous)) jump(-1);
    if (controls.has(view::MenuAction::next)) jump(1);
}

void Flight::reload() {
    if (!run_->editing) return;
    Library& library = shell_.host.library;
    const RunPtr fresh = library.start(run_->mode, translated(world().setup, content(), library.catalogue()));
    timeline() = rerun(timeline(), fresh->timeline.shared_content(), fresh->timeline.world().setup);
    run_->files = std::move(fresh->files);
    run_->mods = std::move(fresh->mods);
    recorded_ = false;
    display_.reset();
}

void Flight::leave() {
    record();
    if (can_suspend()) shell_.host.records.suspend(*run_);
}

void Flight::record() {
    if (std::exchange(recorded_, true) || world().tick == 0) return;
    shell_.host.records.record(*run_);
    if (!run_->editing) shell_.host.records.reach(places_reached(timeline()));
}

/// The run has ended, or is given up.
void Flight::finish() {
    record();
    if (!running()) {
        for (int player = 0; player < sim::player_limit; ++player) scorekeeper_.enter(*run_, player);
    }
    if (!run_->suspended_name.empty())
        shell_.host.records.drop_suspended(std::exchange(run_->suspended_name, {}));
}

/// What is flown from here on is another run, and leaves this one's replay and scores as they are.
void Flight::branch() {
    run_->replay_name.clear();
    for (int player = 0; player < sim::player_limit; ++player) scorekeeper_.reopen(player);
    starting_ = {};
    display_.reset();
}

void Flight::rumble(const sim::Events& events) {
    for (const sim::Event& event : events) {
        switch (event.type) {
            case sim::EventType::ship_hit:
                shell_.rumbles.push_back({event.player, 0.7f, 120});
                break;
            case sim::EventType::ship_destroyed:
                shell_.rumbles.push_back({event.player, 1, 450});
                break;
            case sim::EventType::bomb_used:
                shell_.rumbles.push_back({event.player, 0.55f, 600});
                break;
            case sim::EventType::phase_ended:
            case sim::EventType::stage_cleared:
                for (int player = 0; player < shell_.players; ++player)
                    shell_.rumbles.push_back({player, 0.45f, 300});
                break;
            default:
                break;
        }
    }
}

std::string Flight::caption() const {
    if (run_->editing) return fmt::format("Second {}", world().progress.clock / ticks_per_second);
    if (run_->mode == Mode::practice) {
        if (!world().setup.invulnerable) return "Practice";
        return fmt::format("Hits {}", world().players[0].hits + world().players[1].hits);
    }
    if (run_->mode == Mode::endless) return fmt::format("Seed {}", world().setup.seed);
    return run_->assisted ? "Assisted" : "";
}

std::string Flight::join_prompt() const {
    const auto& keys = shell_.settings.bindings.of(view::BindingSet::second_keyboard, view::Action::fire);
    if (!invites || !sim::can_start(world(), content(), 1)) return "";
    if (keys.empty()) return "Player 2: press fire";
    return fmt::format("Player 2: press {}", shell_.label(keys.front()));
}

void Flight::draw(const view::Canvas& window) {
    display_.draw(window, timeline(), blend,
                  {.notices = shows_results,
                   .results = shows_results,
                   .high_score = high_score_,
                   .join_prompt = join_prompt(),
                   .caption = caption()});
}

view::MusicCue Flight::music(float volume) const {
    view::MusicCue cue = view::music_of(world(), content());
    cue.volume *= volume;
    return cue;
}

}  // namespace starwake::ui
