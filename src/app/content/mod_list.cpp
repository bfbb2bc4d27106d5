#include <starwake/app/mod_list.hpp>

#include <starwake/base/utf8.hpp>
#include <starwake/load/files.hpp>

namespace starwake::app {

std::string mod_name(const std::filesystem::path& mod) {
    if (load::is_zip(mod)) return to_utf8(mod.stem());
    return to_utf8((std::filesystem::absolute(mod) / "").lexically_normal().parent_path().filename());
}

std::vector<std::string> mod_names(const Mods& mods) {
    std::vector<std::string> names;
    for (const std::filesystem::path& mod : mods) names.push_back(mod_name(mod));
    return names;
}

std::optional<std::filesystem::path> mods_folder_in(
    const std::optional<std::filesystem::path>& player_folder) {
    return player_folder ? std::optional{*player_folder / "mods"} : std::nullopt;
}

void ModList::remember(const Mods& mods) {
    for (const std::filesystem::path& mod : mods) remembered_[mod_name(mod)] = mod;
}

ModList::ByName ModList::list() const {
    ByName mods = remembered_;
    if (!folder_) return mods;
    std::error_code ignored;
    ByName zips;
    for (const auto& entry : std::filesystem::directory_iterator{*folder_, ignored}) {
        const std::string name = mod_name(entry.path());
        if (name.starts_with('.') || name == "__MACOSX") continue;
        if (entry.is_directory(ignored)) mods.emplace(name, entry.path());
        if (load::is_zip(entry.path())) zips.emplace(name, entry.path());
    }
    // A folder beside a zip of its name was unpacked from it, and may have been edited since.
    mods.merge(zips);
    return mods;
}

Mods ModList::find(const std::vector<std::string>& names) const {
    ByName offered = list();
    Mods mods;
    for (const std::string& name : names) {
        if (const auto found = offered.extract(name)) mods.push_back(found.mapped());
    }
    return mods;
}

}  // namespace starwake::app
