#include <starwake/app/mod_list.hpp>

#include <starwake/app/game_data.hpp>

namespace starwake::app {

std::string mod_name(const std::filesystem::path& mod) {
    return mod_names({mod}).front();
}

void ModList::remember(const Mods& mods) {
    for (const std::filesystem::path& mod : mods) remembered_[mod_name(mod)] = mod;
}

ModList::ByName ModList::list() const {
    ByName mods = remembered_;
    if (!folder_) return mods;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{*folder_, ignored}) {
        const std::string name = mod_name(entry.path());
        if (entry.is_directory(ignored) && !name.starts_with('.')) mods.emplace(name, entry.path());
    }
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
