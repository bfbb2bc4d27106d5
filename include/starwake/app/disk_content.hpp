#pragma once

#include <starwake/app/game_data.hpp>
#include <starwake/app/mod_list.hpp>
#include <starwake/load/watcher.hpp>
#include <starwake/platform/directory_notifier.hpp>
#include <starwake/ui/services.hpp>

namespace starwake::app {

/// The game's files under a changing list of mods. A change that does not load leaves the last good version.
class DiskContent final : public ui::ContentService {
public:
    /// `mods_folder` holds the mods that the player can pick from. Throws BadInput.
    DiskContent(Mods mods, std::optional<std::filesystem::path> mods_folder,
                load::OnProgress on_progress = load::ignore_progress);

    const Content& catalogue() const override { return *catalogue_; }
    play::RunPtr start(const sim::Setup& setup) override;
    std::vector<std::string> use_replay_art(play::Run& run) override;
    std::vector<ui::ModEntry> mods() const override;
    void toggle_mod(const std::string& name) override;
    std::string mods_folder() const override;
    std::vector<StageId> mod_stages() const override;

    /// Throws BadInput.
    play::RunPtr start(const RunOptions& options, std::uint64_t default_seed);

    /// Switches on a mod from anywhere, or reads it again if it is on. Throws UserError.
    void add_mod(const std::filesystem::path& folder);
    /// Returns the active mods of the mods folder, if one was switched since the last call.
    std::optional<std::vector<std::string>> take_mod_choice();

    /// Pictures and sounds come from these: the active mods, and those of a replay that is open.
    const load::Files& files() const;
    /// This grows whenever files() changes.
    int revision() const;

    /// From now on, poll() loads files as they are saved.
    void watch();
    enum class News : std::uint8_t { none, art_or_fault, definitions };
    News poll(load::Watcher::Time now);
    load::Watcher::Time longest_sleep() const {
        return watcher_ ? watcher_->longest_sleep() : load::Watcher::interval;
    }
    /// Says why the files do not load as they are now saved, and is empty if they do.
    const std::string& fault() const { return fault_; }

private:
    void switch_to(Mods mods);
    void note_loaded();

    play::RunPtr make_run(const sim::Setup& setup);

    load::OnProgress on_progress_;
    GameData data_;
    std::shared_ptr<const Content> catalogue_;
    std::vector<std::string> stages_with_walls_;  ///< `data_` has the walls of these stages.
    int revision_ = 0;

    std::vector<std::weak_ptr<const load::Files>> replay_art_;  ///< The latest comes last.

    ModList mod_list_;
    bool mod_switched_ = false;

    std::unique_ptr<platform::DirectoryNotifier> notifier_;
    std::optional<load::Watcher> watcher_;
    bool definitions_saved_ = false;  ///< This is cleared by a load that succeeds.
    std::string fault_;
};

}  // namespace starwake::app
