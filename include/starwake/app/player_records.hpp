#pragma once

#include <starwake/app/save_folder.hpp>
#include <starwake/ui/host.hpp>
#include <starwake/ui/settings.hpp>

namespace starwake::app {

/// This many of the latest replays stay, besides those that are kept or that a score links to.
inline constexpr std::size_t recent_replay_limit = 50;

/// Settings, scores, progress and replays as files. Several copies of the game can share one folder.
class PlayerRecords final : public ui::Records {
public:
    explicit PlayerRecords(SaveFolder& folder) : folder_(folder) {}

    ui::Settings settings();
    void save_settings(const ui::Settings& settings);

    ui::ScoreBook scores() override;
    void put_score(const ui::Score& score) override;
    ui::Progress progress() override;
    void reach(const ui::Progress& places) override;

    void record(ui::Run& run) override;
    std::vector<ui::ReplayEntry> replays() override;
    ui::RunPtr open_replay(const std::string& name) override;
    void keep_replay(const std::string& name, bool kept) override;
    void delete_replay(const std::string& name) override;

    void suspend(const ui::Run& run) override;
    std::vector<ui::ReplayEntry> suspended() override;
    ui::RunPtr open_suspended(const std::string& name) override;
    void drop_suspended(const std::string& name) override;

private:
    /// False if there are scores that could not be read.
    bool read_scores(ui::ScoreBook& book);
    /// Within the folder.
    std::filesystem::path replay_path(const std::string& name) const;
    void clear_out_replays();
    std::string place_to_suspend();

    SaveFolder& folder_;
    // What could not be saved lasts for this sitting, and is tried again with the next save.
    std::vector<ui::Score> unsaved_scores_;
    ui::Progress unsaved_progress_;
};

}  // namespace starwake::app
