#include <starwake/play/session.hpp>

#include <starwake/play/live_edit.hpp>
#include <starwake/sim/queries.hpp>

#include <fmt/format.h>

#include <ctime>

namespace starwake::play {
namespace {

constexpr Ticks ready_pause = 45;

}  // namespace

Session::Session(SaveStore& store, RunPtr run, const std::string& initials, std::optional<int> own_player)
    : store_{store}, run_{std::move(run)}, initials_{initials}, own_player_{own_player} {
    begin();
    if (world().tick > 0) ready_ticks_ = ready_pause;
}

void Session::begin() {
    run_->assisted |= is_assisted({.taken_over = run_->taken_over}, world().setup, {});
    recorder_ = std::make_unique<Recorder>(store_, *run_, !own_player_);
    logbook_ = Logbook{store_.career()};
    starting_ = {};
    entered_ = {};
    const std::vector<Score> table = run_->is_ranked()
                                         ? store_.scores().table(table_of(*run_, own_player_.value_or(0)))
                                         : std::vector<Score>{};
    high_score_ = table.empty() ? 0 : table.front().points;
}

bool Session::wait_a_tick() {
    if (!getting_ready()) return false;
    --ready_ticks_;
    return true;
}

void Session::note_fire_button(int player, bool held) {
    Ticks& waited = ticks_out_.at(player);
    waited = sim::can_start(world(), content(), player) ? std::min(waited + 1, continue_guard_ticks) : 0;
    if (!std::exchange(was_firing_.at(player), held) && held && waited == continue_guard_ticks)
        ask_to_start(player);
}

const sim::Events& Session::tick(sim::Inputs inputs) {
    run_->assisted |= is_assisted({}, world().setup, {inputs});
    press_start(inputs);
    const std::int64_t before = world().tick;
    const sim::Events& events = timeline().play(inputs);
    if (world().tick > before) logbook_.note_tick(*run_, inputs, events, recorder_->career_news());
    if (running()) {
        recorder_->note_move();
        return events;
    }
    // One checkpoint holds both the end and its scores, so that no crash can come between them.
    enter_scores();
    recorder_->record();
    return events;
}

void Session::press_start(sim::Inputs& inputs) {
    for (int player = 0; player < sim::player_limit; ++player) {
        const bool asked = take_request_to_start(player) || inputs.at(player).held(sim::Button::start);
        if (!asked || !sim::can_start(world(), content(), player)) continue;
        inputs.at(player).hold(sim::Button::start);
        if (!world().players.at(player).joined) continue;
        // The continue is about to reset the score.
        enter_score(player);
        if (running()) recorder_->record();
        entered_.at(player).reset();
    }
}

bool Session::can_continue() const {
    for (int player = 0; player < sim::player_limit; ++player) {
        if (world().players.at(player).joined && sim::can_start(world(), content(), player)) return true;
    }
    return false;
}

void Session::ask_to_continue() {
    for (int player = 0; player < sim::player_limit; ++player) {
        if (world().players.at(player).joined) ask_to_start(player);
    }
}

bool Session::has_stake() const {
    return running() && !run_->is_practice() &&
           (sim::total_score(world()) > 0 || world().tick >= brief_run_ticks);
}

void Session::give_up() {
    enter_scores();
    recorder_->close(true);
}

void Session::restart(std::uint64_t seed, bool assisted) {
    give_up();
    sim::Setup setup = world().setup;
    if (!run_->keeps_seed()) setup.seed = seed;
    timeline() = replay::Timeline{timeline().shared_content(), setup};
    skip_to_clock(timeline(), run_->opening_clock);
    run_->resumed_from.reset();
    run_->assisted = assisted;
    run_->seed_chosen = run_->keeps_seed();
    // Files that came with someone's replay may be anything, whatever mods it names.
    run_->taken_over &= !run_->stock;
    begin();
}

void Session::rewind(std::int64_t ticks) {
    recorder_->branch();
    starting_ = {};
    entered_ = {};
    mark_assisted();
    timeline().seek(std::max<std::int64_t>(0, world().tick - ticks));
    recorder_->note_move();
}

std::optional<replay::Mark> Session::last_hit() const {
    std::optional<replay::Mark> hit;
    for (const replay::Mark& mark : run_->timeline.marks()) {
        if (mark.tick <= world().tick && mark.event.type == sim::EventType::ship_hit) hit = mark;
    }
    return hit;
}

void Session::retry() {
    const std::optional<replay::Mark> hit = last_hit();
    rewind((hit ? world().tick - hit->tick : 0) + leap_ticks);
    ready_ticks_ = ready_pause;
}

void Session::jump(int direction) {
    if (direction < 0) return rewind(leap_ticks);
    jump_forward(timeline(), leap_ticks);
    recorder_->note_move();
}

void Session::reload(Run fresh) {
    timeline() = rerun(timeline(), fresh.timeline.shared_content(), fresh.timeline.world().setup);
    run_->files = std::move(fresh.files);
    run_->mods = std::move(fresh.mods);
    run_->cosmetic_mods = std::move(fresh.cosmetic_mods);
    run_->stock = fresh.stock;
    recorder_->start_over();
}

void Session::enter_score(int player) {
    if (own_player_.value_or(player) != player) return;
    const sim::Player& pilot = world().players.at(player);
    if (entered_.at(player) || !run_->is_ranked() || !pilot.joined || pilot.score <= 0) return;
    const std::string& replay = recorder_->replay_name();
    const Score score{.id = fmt::format("{}/{}/{}", replay, player + 1, pilot.continues_used),
                      .table = table_of(*run_, player),
                      .initials = initials_,
                      .points = pilot.score,
                      .stage = world().stage.number + 1,
                      .cleared = world().outcome == sim::Outcome::cleared && pilot.lives > 0,
                      .date = std::time(nullptr),
                      .replay = replay,
                      .continues = continues_used(world())};
    recorder_->add_score(score);
    entered_.at(player) = score;
}

void Session::enter_scores() {
    for (int player = 0; player < sim::player_limit; ++player) enter_score(player);
}

void Session::sign_score(int player, const std::string& initials) {
    std::optional<Score>& score = entered_.at(player);
    if (!score) return;
    score->initials = initials;
    store_.put_score(*score);
}

}  // namespace starwake::play
