#pragma once

#include <starwake/app/background_load.hpp>
#include <starwake/app/game_data.hpp>
#include <starwake/app/language_choice.hpp>
#include <starwake/app/mod_list.hpp>
#include <starwake/app/mod_shelf.hpp>
#include <starwake/load/watcher.hpp>
#include <starwake/platform/directory_notifier.hpp>
#include <starwake/ui/context.hpp>
#include <starwake/ui/services.hpp>

namespace starwake::app {

/// The game's files under a changing list of mods. A change that does not load leaves the last good version.
///
/// At first it reads only what the title screen needs. The other definitions, and then the campaign's walls,
/// are read in the background.
class DiskContent final : public ui::ContentService {
public:
    /// `mods_folder` holds the mods that the player can pick from. Throws BadInput.
    DiskContent(Mods mods, std::optional<std::filesystem::path> mods_folder,
                load::OnProgress on_progress = load::ignore_progress);

    const Content& catalogue() const override { return *catalogue_; }
    void finish_loading() override;
    play::RunPtr start(const sim::Setup& setup) override;
    std::vector<std::string> use_replay_art(play::Run& run) override;
    std::vector<ui::ModEntry> mods() const override;
    void read_covers() override;
    ui::ModProgress mod_progress() const override;
    const ui::ModCover* title_cover() const override { return shelf_.title_cover(); }
    std::vector<std::string> active_mods() const override { return mod_names(data_.mods()); }
    std::vector<std::string> scored_mods() const override;
    std::vector<ui::LanguageEntry> languages() override {
        return language_.entries(data_.files(), files_revision_);
    }
    void toggle_mod(const std::string& name) override;
    std::string mods_folder() const override;
    std::vector<StageId> mod_stages() const override;
    std::vector<std::string> warnings() const override;

    /// Throws BadInput.
    play::RunPtr start(const RunOptions& options, std::uint64_t default_seed);

    /// Switches on a mod from anywhere, or reads it again if it is on. Throws UserError.
    void add_mod(const std::filesystem::path& folder);
    /// Does the same, and keeps a copy of a zip in the mods folder, so that it is there at the next start. A
    /// zip that it replaces there becomes `NAME.zip.old`. Returns false if the mod lasts only until the
    /// player quits.
    bool install_mod(const std::filesystem::path& mod);
    /// Returns the active mods of the mods folder, if one was switched since the last call.
    std::optional<std::vector<std::string>> take_mod_choice();

    /// Makes these the files() for as long as they live. Returns false, and does not, if their font is
    /// broken.
    bool borrow_art(const std::shared_ptr<const load::Files>& files);
    /// Pictures and sounds come from these: the active mods, or those of a replay or an editor that is open.
    const load::Files& files() const;
    /// These are the game's and the active mods', whatever is borrowed.
    const std::shared_ptr<const load::Files>& own_files() const { return data_.shared_files(); }
    /// Returns the sprites of files(), with the pictures that the mods' manifests name.
    PathsById sprites() const { return shelf_.with_pictures(files().paths(load::Kind::sprite)); }
    /// This grows whenever files() or sprites() changes.
    int revision() const;

    /// Makes the game speak the first of the context's languages that the active mods or the game have.
    void follow_language(const ui::UiContext& context);

    /// From now on, poll() loads files as they are saved.
    void watch();
    enum class News : std::uint8_t { none, art_or_fault, definitions };
    /// Also takes up what has loaded in the background. If that had a fault, it goes back to the mods before,
    /// and throws UserError.
    News poll(load::Watcher::Time now);
    load::Watcher::Time longest_sleep() const {
        return watcher_ ? watcher_->longest_sleep() : load::Watcher::interval;
    }
    /// Spends a few milliseconds on the pictures and sounds of a large mod, if any are still unchecked.
    void check_some_art() { data_.check_some_art(std::chrono::milliseconds{3}); }
    /// Returns how many warnings there are, if there are more than at the last call.
    std::optional<std::size_t> take_new_warnings();
    /// Says why the files do not load as they are now saved, and is empty if they do.
    const std::string& fault() const { return fault_; }
    /// Says which saved files poll() took up last.
    const std::string& last_reload() const { return last_reload_; }

private:
    struct LoadResult {
        std::optional<load::Loaded> loaded;
        load::Diagnostics diagnostics;
    };

    void describe_active(ui::ModEntry& entry, const std::filesystem::path& mod) const;
    void switch_to(Mods mods);
    void use(GameData data);
    void finish_switch();
    const Mods& chosen_mods() const { return switch_job_ ? next_mods_ : data_.mods(); }
    void note_loaded();
    void start_background_load();
    LoadResult wait_for(std::optional<BackgroundLoad<LoadResult>>& job, std::string_view task);
    /// Returns null if the campaign's walls cannot be had from the background load.
    const load::Loaded* loaded_campaign();
    play::RunPtr make_run(const load::Loaded& loaded, const sim::Setup& setup);

    load::OnProgress on_progress_;
    GameData data_;
    std::shared_ptr<const Content> catalogue_;
    std::shared_ptr<const Content>
        first_catalogue_;                         ///< A screen may still hold this when the whole one comes.
    std::vector<std::string> stages_with_walls_;  ///< `data_` has the walls of these stages.
    std::optional<BackgroundLoad<LoadResult>> definitions_job_, campaign_job_;
    std::optional<LoadResult> campaign_;
    /// Even listing a large mod takes longer than a frame, so a switch beside one is made in the background.
    std::optional<BackgroundLoad<GameData>> switch_job_;
    Mods next_mods_;
    Mods good_mods_;  ///< These were the last to load whole.
    std::size_t warnings_told_ = 0;
    int revision_ = 0;

    std::vector<std::weak_ptr<const load::Files>> borrowed_art_;  ///< The latest comes last.

    int files_revision_ = 0;  ///< Unlike revision(), this counts no replay's art and no cover.
    LanguageChoice language_;
    ModList mod_list_;
    ModShelf shelf_;
    bool mod_switched_ = false;

    std::unique_ptr<platform::DirectoryNotifier> notifier_;
    std::optional<load::Watcher> watcher_;
    bool definitions_saved_ = false;  ///< This is cleared by a load that succeeds.
    std::string fault_;
    std::string last_reload_;
};

}  // namespace starwake::app
