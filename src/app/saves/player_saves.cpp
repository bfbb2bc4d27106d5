#include <starwake/app/player_saves.hpp>

#include <starwake/app/game_data.hpp>
#include <starwake/platform/worker.hpp>

#include "career_file.hpp"
#include "open_run.hpp"
#include "run_files.hpp"
#include "settings_file.hpp"

namespace starwake::app {

struct PlayerSaves::State {
    explicit State(SaveFolder& save_folder) : folder{save_folder} {}

    SaveFolder& folder;
    ScoreFiles scores{folder};
    CareerFile career{folder};
    ReplayFolder replays{folder, scores};
    SuspendedRuns suspended{folder, replays};
    SaveFiles files{folder, scores, replays, suspended};
    std::vector<std::shared_ptr<OpenRun>> closing;  ///< These have been left, and are not yet all saved.
    platform::Worker writer;                        ///< It is last, so that it stops first.

    void write(std::function<void()> job) {
        writer.add([this, job = std::move(job)] {
            folder.attempt("", [&](const std::filesystem::path&) { job(); });
        });
    }

    void close_runs() {
        std::erase_if(closing, [](const std::shared_ptr<OpenRun>& run) { return run->close(); });
    }

    void take(const std::shared_ptr<OpenRun>& run, const play::Checkpoint& checkpoint) {
        const play::Checkpoint::Kind kind = checkpoint.kind;
        // A journal holds none of the career, so the career is saved first.
        career.save();
        run->add(checkpoint);
        if (kind == play::Checkpoint::Kind::close) closing.push_back(run);
        if (kind == play::Checkpoint::Kind::record) run->record();
        if (kind != play::Checkpoint::Kind::progress) close_runs();
        scores.save_unlocks();
    }
};

PlayerSaves::PlayerSaves(SaveFolder& folder) : state_{std::make_unique<State>(folder)} {
    state_->write([state = state_.get()] {
        state->folder.remove_stale_drafts();
        state->closing = OpenRun::recover(state->files);
        state->close_runs();
    });
}

PlayerSaves::~PlayerSaves() {
    flush();
}

void PlayerSaves::flush() {
    state_->write([state = state_.get()] {
        state->close_runs();
        state->scores.save();
        state->career.save();
    });
    state_->writer.wait();
}

ui::Settings PlayerSaves::settings() {
    state_->writer.wait();
    return read_settings(state_->folder);
}

void PlayerSaves::save_settings(const ui::Settings& settings) {
    state_->write([state = state_.get(), settings] { write_settings(state->folder, settings); });
}

play::ScoreBook PlayerSaves::scores() {
    return state_->scores.book();
}

play::Unlocks PlayerSaves::unlocks() {
    return state_->scores.unlocks();
}

play::Career PlayerSaves::career() {
    return state_->career.career();
}

void PlayerSaves::put_score(const play::Score& score) {
    state_->scores.add(score);
    state_->write([state = state_.get()] { state->scores.save(); });
}

play::RunSaver PlayerSaves::begin_run(replay::Replay so_far, std::optional<play::SuspendedId> resumed_from) {
    state_->folder.report_failures_again();
    auto run = std::make_shared<OpenRun>(state_->files, std::move(so_far), std::move(resumed_from));
    return [state = state_.get(), run = std::move(run)](play::Checkpoint checkpoint) {
        for (const play::Score& score : checkpoint.scores) state->scores.add(score);
        state->scores.add(checkpoint.unlocks);
        state->career.add(checkpoint.career);
        state->write([state, run, checkpoint = std::move(checkpoint)] { state->take(run, checkpoint); });
    };
}

std::string PlayerSaves::new_replay_name(play::Mode mode) {
    return unique_name(play::mode_name(mode), replay_extension);
}

std::vector<play::ReplayEntry> PlayerSaves::replays() {
    state_->writer.wait();
    return state_->replays.list();
}

void PlayerSaves::examine(play::ReplayEntry& entry) {
    const std::filesystem::path name =
        entry.suspended ? path_from_utf8(entry.name) : state_->replays.path_of(entry.name);
    try {
        entry.facts = facts_of(replay::decode(read_replay_bytes(state_->folder.root().value() / name)));
    } catch (const std::runtime_error& fault) {
        entry.fault = fault.what();
    }
}

play::RunPtr PlayerSaves::open_replay(const std::string& name) {
    if (!state_->folder.root()) throw UserError{"This replay could not be saved."};
    state_->writer.wait();
    return open_run(replay_file(name));
}

std::filesystem::path PlayerSaves::replay_file(const std::string& name) const {
    return state_->folder.root().value_or("") / state_->replays.path_of(name);
}

void PlayerSaves::keep_replay(const std::string& name, bool kept) {
    state_->write([state = state_.get(), name, kept] { state->replays.keep(name, kept); });
}

void PlayerSaves::delete_replay(const std::string& name) {
    state_->write([state = state_.get(), name] { state->replays.remove(name); });
}

std::vector<play::ReplayEntry> PlayerSaves::suspended() {
    state_->writer.wait();
    return state_->suspended.list();
}

bool PlayerSaves::suspended_are_full() {
    return state_->suspended.are_full();
}

play::RunPtr PlayerSaves::open_suspended(const std::string& name) {
    state_->writer.wait();
    play::RunPtr run = open_run(state_->folder.root().value_or("") / name);
    run->resumed_from = {name, run->claims.value().file_checksum};
    return run;
}

void PlayerSaves::drop_suspended(const play::SuspendedId& id) {
    state_->write([state = state_.get(), id] { state->suspended.drop(id); });
}

}  // namespace starwake::app
