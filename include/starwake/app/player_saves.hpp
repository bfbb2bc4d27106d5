#pragma once

#include <starwake/app/save_folder.hpp>
#include <starwake/play/save_store.hpp>
#include <starwake/ui/settings.hpp>

namespace starwake::app {

/// This many of the latest runs keep their replays, and as many brief runs again.
inline constexpr std::size_t recent_replay_limit = 50;

/// Settings, scores, progress and replays as files. Several copies of the game can share one folder.
///
/// Everything is written on a thread of its own, in the order in which it was asked for.
class PlayerSaves final : public play::SaveStore {
public:
    /// Starts by closing the runs that a crash or a kill left open.
    explicit PlayerSaves(SaveFolder& folder);
    ~PlayerSaves() override;

    /// Tries again whatever could not be saved, and returns when nothing is left to write.
    void flush();

    std::filesystem::path replay_file(const std::string& name) const;

    ui::Settings settings();
    void save_settings(const ui::Settings& settings);

    play::ScoreBook scores() override;
    play::Unlocks unlocks() override;
    play::Career career() override;
    void put_score(const play::Score& score) override;

    play::RunSaver begin_run(replay::Replay so_far, std::optional<play::SuspendedId> resumed_from) override;
    std::string new_replay_name(play::Mode mode) override;

    std::vector<play::ReplayEntry> replays() override;
    void examine(play::ReplayEntry& entry) override;
    play::RunPtr open_replay(const std::string& name) override;
    void keep_replay(const std::string& name, bool kept) override;
    void delete_replay(const std::string& name) override;

    std::vector<play::ReplayEntry> suspended() override;
    bool suspended_are_full() override;
    play::RunPtr open_suspended(const std::string& name) override;
    void drop_suspended(const play::SuspendedId& id) override;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starwake::app
