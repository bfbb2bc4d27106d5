#include <starwake/app/game_data.hpp>

#include <fmt/format.h>

#include <algorithm>

#include <starwake/app/image_decoder.hpp>
#include <starwake/platform/storage.hpp>

#include "progress_bar.hpp"

namespace starwake::app {
namespace {

template <typename Definition>
Id<Definition> find_named(const Catalogue<Definition>& catalogue, const std::string& name,
                          std::string_view kind) {
    const Id<Definition> id = catalogue.find(load::lowercase(name));
    if (id) return id;
    std::vector<std::string> known;
    for (const Definition& definition : catalogue.all) known.push_back(definition.id);
    throw BadInput{
        fmt::format("starwake: there is no {} \"{}\"{}", kind, name, load::did_you_mean(name, known))};
}

}  // namespace

BadInput::BadInput(const std::filesystem::path& file, std::string_view cause)
    : std::runtime_error{fmt::format("{}:1: {}", to_utf8(file), cause)} {}

std::filesystem::path game_assets() {
    return platform::data_folder() / "assets";
}

void refuse_errors(const load::Diagnostics& diagnostics) {
    if (!diagnostics.has_errors()) return;
    std::string text = diagnostics.text();
    text.pop_back();
    throw BadInput{text};
}

GameData::GameData(Mods mods, load::OnProgress on_progress)
    : mods_{std::move(mods)}, on_progress_{std::move(on_progress)}, loader_{decode_image_rows} {
    reload(load::WantedWalls::none());
}

void GameData::load_walls(const load::WantedWalls& wanted) {
    const auto is_stale = [](const auto& entry) { return !entry.second.version.is_current(); };
    if (std::ranges::any_of(files_.all(load::Kind::walls), is_stale)) return reload(wanted);
    load::Diagnostics diagnostics;
    std::optional<load::Loaded> loaded =
        loader_.with_walls(loaded_, files_, wanted, diagnostics, ProgressBar{}.listener(on_progress_));
    accept(std::move(loaded), diagnostics);
}

void GameData::reload(const load::WantedWalls& wanted) {
    load::Diagnostics diagnostics;
    std::optional<load::Loaded> loaded;
    load::Files files;
    {
        ProgressBar progress;
        files = load::Files::from_folders(game_assets(), mods_, diagnostics);
        validator_.report_faults(files, diagnostics, progress.listener(on_progress_));
        loaded = loader_.load(files, wanted, diagnostics, progress.listener(on_progress_));
    }
    accept(std::move(loaded), diagnostics);
    files_ = std::move(files);
}

void GameData::accept(std::optional<load::Loaded> loaded, const load::Diagnostics& diagnostics) {
    refuse_errors(diagnostics);
    loaded_ = std::move(loaded).value();
    for (const load::Diagnostic& warning : diagnostics.all()) {
        if (warned_.insert(warning).second) fmt::print(stderr, "{}\n", load::to_string(warning));
    }
}

std::filesystem::path font_of(const load::Files& files) {
    return files.font().value_or(platform::data_folder() / "font.ttf");
}

std::unique_ptr<platform::ArtStore> open_art(const load::Files& files) {
    try {
        return std::make_unique<platform::ArtStore>(files.paths(load::Kind::sprite), font_of(files));
    } catch (const Failure& failure) {
        throw BadInput{font_of(files), failure.what()};
    }
}

sim::Setup prepare_run(GameData& data, const RunOptions& options, std::uint64_t default_seed) {
    const auto stages = [&] {
        if (!options.stage) return data.content().campaign.stages;
        return std::vector{find_named(data.content().stages, *options.stage, "stage")};
    };
    load::WantedWalls wanted;
    for (const StageId stage : stages()) wanted.stages.push_back(data.content().stages[stage].id);
    data.load_walls(wanted);
    const ShipId ship = options.ship ? find_named(data.content().ships, *options.ship, "ship") : ShipId{};
    return {.stages = stages(),
            .ships = {ship, ship},
            .players = options.players,
            .difficulty = options.difficulty,
            .seed = options.seed.value_or(default_seed),
            .invulnerable = options.invulnerable};
}

}  // namespace starwake::app
