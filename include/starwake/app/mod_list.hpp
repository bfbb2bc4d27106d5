#pragma once

#include <starwake/app/commands.hpp>

#include <map>

namespace starwake::app {

/// Returns what menus, settings and replays call a mod.
std::string mod_name(const std::filesystem::path& mod);
std::vector<std::string> mod_names(const Mods& mods);

/// Returns the folder for mods within the player's folder, if they have one.
std::optional<std::filesystem::path> mods_folder_in(
    const std::optional<std::filesystem::path>& player_folder);

/// The mods that a player can choose from: those in their mods folder, and any other that has been on in
/// this run of the program.
class ModList {
public:
    using ByName = std::map<std::string, std::filesystem::path>;

    explicit ModList(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

    const std::optional<std::filesystem::path>& folder() const { return folder_; }

    /// From now on, these stand for their names.
    void remember(const Mods& mods);
    /// Looks in the folder afresh.
    ByName list() const;
    /// Returns the mods that have these names, each once, and passes over any that is missing.
    Mods find(const std::vector<std::string>& names) const;

private:
    std::optional<std::filesystem::path> folder_;
    ByName remembered_;
};

}  // namespace starwake::app
