#include <starwake/play/recorder.hpp>

namespace starwake::play {
namespace {

/// This is a second of play, or two at the slowest game speed.
constexpr int moves_between_checkpoints = ticks_per_second;

}  // namespace

Recorder::Recorder(SaveStore& store, const Run& run, bool suspends)
    : store_{store},
      run_{run},
      saver_{store.begin_run(replay::describe(run.timeline, run.header(), {}), run.resumed_from)},
      saved_ticks_{run.timeline.tick()},
      suspends_{suspends} {}

void Recorder::note_move() {
    played_ = true;
    saved_ticks_ = std::min(saved_ticks_, run_.timeline.tick());
    if (++unsaved_moves_ >= moves_between_checkpoints) checkpoint();
}

void Recorder::start_over() {
    files_changed_ = true;
    saved_ticks_ = 0;
    note_move();
}

const std::string& Recorder::replay_name() {
    if (replay_name_.empty()) replay_name_ = store_.new_replay_name(run_.mode);
    return replay_name_;
}

void Recorder::checkpoint() {
    if (unsaved_moves_ > 0) send(Checkpoint::Kind::progress, can_resume());
}

void Recorder::close(bool given_up) {
    if (played_ || (given_up && run_.resumed_from)) send(Checkpoint::Kind::close, can_resume() && !given_up);
}

bool Recorder::can_resume() const {
    const sim::World& world = run_.timeline.world();
    return suspends_ && world.outcome == sim::Outcome::running && !run_.is_practice() && world.tick > 0;
}

void Recorder::send(Checkpoint::Kind kind, bool resumable) {
    const bool earns_unlocks = !run_.editing && !run_.taken_over;
    saver_({.kind = kind,
            .segment = replay::segment_of(run_.timeline, run_.header(), saved_ticks_),
            .files = std::exchange(files_changed_, false) ? run_.files : nullptr,
            .replay_name = replay_name(),
            .resumable = resumable,
            .scores = std::exchange(scores_, {}),
            .unlocks = earns_unlocks ? unlocked_after(run_.timeline, saved_ticks_) : Unlocks{},
            .career = std::exchange(career_news_, {})});
    saved_ticks_ = run_.timeline.tick();
    unsaved_moves_ = 0;
    played_ = true;
}

}  // namespace starwake::play
