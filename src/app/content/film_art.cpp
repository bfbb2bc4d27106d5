#include <starwake/app/film_art.hpp>

#include <fmt/format.h>

#include <algorithm>

#include <starwake/app/mod_list.hpp>
#include <starwake/base/print.hpp>
#include <starwake/platform/storage.hpp>

namespace starwake::app {

Mods mods_for_film(const replay::Header& header, const Mods& given) {
    ModList list{header.mods.empty() ? std::nullopt : mods_folder_in(platform::preference_folder())};
    list.remember(given);
    Mods mods = list.find(header.mods);
    for (const std::filesystem::path& mod : given) {
        if (std::ranges::count(mods, mod) == 0) mods.push_back(mod);
    }
    return mods;
}

load::Files art_for_film(const std::filesystem::path& file, const OpenedReplay& opened, const Mods& mods) {
    load::Diagnostics diagnostics;
    load::Files files = load::Files::from_folders(game_assets(), mods, diagnostics);
    refuse_errors(diagnostics);
    std::vector<std::string> absent = opened.replay.header.mods;
    for (const std::string& name : mod_names(mods)) std::erase(absent, name);
    const std::set<std::string> sprites = opened.loaded.art_missing_from(files, load::Kind::sprite);
    const std::string lack =
        fmt::format("the replay's mod \"{}\" is not to be found", fmt::join(absent, "\" or \""));
    constexpr std::string_view remedy = "give its folder or zip with --mod, or put it in your mods folder";

    // The message is a diagnostic's, since it quotes names that come from the replay.
    if (!absent.empty() && !sprites.empty()) {
        diagnostics.error(to_utf8(file), 1,
                          fmt::format("{}, so the film would have stand-ins, as for the sprite \"{}\"; {}",
                                      lack, *sprites.begin(), remedy));
        refuse_errors(diagnostics);
    }
    load::Diagnostics warnings;
    // A mod that was given under another name makes up the number.
    if (mods.size() < opened.replay.header.mods.size() && !absent.empty()) {
        warnings.warning(to_utf8(file), 1,
                         fmt::format("{}, so the film lacks any art and sound of its own; {}", lack, remedy));
    }
    for (const std::string& sprite : sprites)
        warnings.warning(to_utf8(file), 1,
                         fmt::format("no mod has the sprite \"{}\", so it has a stand-in", sprite));
    print_message("{}", warnings.text());
    return files;
}

}  // namespace starwake::app
