#pragma once

#include <starwake/load/loader.hpp>
#include <starwake/load/watcher.hpp>
#include <starwake/ui/host.hpp>

namespace starwake::app {

/// The game's files under a changing list of mods. A change that does not load leaves the last good version.
class GameLibrary final : public ui::Library {
public:
    /// `stages` are those that will be played first. Throws ui::Trouble, with every fault, if the game does not
    /// load.
    GameLibrary(std::filesystem::path game, std::vector<std::filesystem::path> mods,
                std::optional<std::filesystem::path> mods_folder, const load::WantedWalls& stages = {});

    const Content& catalogue() const override { return *catalogue_; }
    ui::RunPtr start(ui::Mode mode, const sim::Setup& setup) override;
    std::vector<ui::ModEntry> mods() const override;
    void toggle_mod(const std::string& name) override;
    std::string mods_folder() const override;
    std::vector<StageId> mod_stages() const override;

    /// Switches on a mod from anywhere, or reads it again if it is on. Throws ui::Trouble.
    void add_mod(const std::filesystem::path& folder);
    /// Switches on those of these that are in the mods folder. Throws ui::Trouble.
    void use_mods(const std::vector<std::string>& names);
    /// The active mods of the mods folder, if that list has changed since the last call.
    std::optional<std::vector<std::string>> take_mod_choice();

    const load::Files& files() const { return files_; }
    /// Grows whenever files() changes.
    int revision() const { return revision_; }

    /// From now on, poll() loads files as they are saved.
    void watch();
    enum class News : std::uint8_t { none, art_or_fault, definitions };
    News poll(load::Watcher::Time now);
    /// Why the files as they are now saved do not load; empty if they do.
    const std::string& fault() const { return fault_; }

private:
    void load_with(std::vector<std::filesystem::path> mods);
    load::Loaded load_or_throw(const load::Files& files, const load::WantedWalls& walls, load::Diagnostics& faults);
    std::vector<std::filesystem::path> known_mods() const;

    std::filesystem::path game_;
    std::vector<std::filesystem::path> mods_;     ///< active, lowest first
    std::vector<std::filesystem::path> outside_;  ///< met in this sitting, and not in the mods folder
    std::optional<std::filesystem::path> mods_folder_;
    bool mod_choice_changed_ = false;

    load::Loader loader_;
    load::Files files_;
    load::WantedWalls walls_;  ///< that `playable_` has
    load::Loaded playable_;
    std::shared_ptr<const Content> catalogue_;
    int revision_ = 0;

    std::optional<load::Watcher> watcher_;
    bool definitions_stale_ = false;
    std::string fault_;
};

}  // namespace starwake::app
