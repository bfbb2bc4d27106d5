#include <starwake/app/game_data.hpp>

#include <fmt/format.h>

#include <ctime>

#include <starwake/platform/storage.hpp>

#include <starwake/app/image_decoder.hpp>

namespace starwake::app {
namespace {

load::Loaded load_or_refuse(load::Loader& loader, const load::Files& files, const load::WantedWalls& wanted,
                            load::Diagnostics& diagnostics) {
    std::optional<load::Loaded> loaded = loader.load(files, wanted, diagnostics);
    refuse_errors(diagnostics);
    return std::move(loaded).value();
}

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
    : std::runtime_error{fmt::format("{}:1: {}", platform::to_utf8(file), cause)} {}

std::filesystem::path game_assets() {
    return platform::data_folder() / "assets";
}

void refuse_errors(const load::Diagnostics& diagnostics) {
    if (!diagnostics.has_errors()) return;
    std::string text = diagnostics.text();
    text.pop_back();
    throw BadInput{text};
}

GameData::GameData(Mods mods) : mods_{std::move(mods)}, loader_{decode_image_rows} {
    reload(load::WantedWalls::none());
}

void GameData::load_walls(const std::vector<StageId>& stages) {
    std::vector<std::string> names;
    names.reserve(stages.size());
    for (const StageId stage : stages) names.push_back(content().stages[stage].id);
    reload(load::WantedWalls::of(std::move(names)));
}

void GameData::reload(const load::WantedWalls& wanted) {
    load::Diagnostics diagnostics;
    load::Files files = load::Files::from_folders(game_assets(), mods_, diagnostics);
    inspector_.report_damage(files, diagnostics);
    loaded_ = load_or_refuse(loader_, files, wanted, diagnostics);
    files_ = std::move(files);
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
    } catch (const platform::Failure& failure) {
        throw BadInput{font_of(files), failure.what()};
    }
}

sim::Setup prepare_run(GameData& data, const RunOptions& options, std::uint64_t default_seed) {
    const auto stages = [&] {
        if (!options.stage) return data.content().campaign.stages;
        return std::vector{find_named(data.content().stages, *options.stage, "stage")};
    };
    data.load_walls(stages());
    const ShipId ship = options.ship ? find_named(data.content().ships, *options.ship, "ship") : ShipId{};
    return {.stages = stages(),
            .ships = {ship, ship},
            .players = options.players,
            .difficulty = options.difficulty,
            .seed = options.seed.value_or(default_seed),
            .invulnerable = options.invulnerable};
}

std::string mode_of(const sim::Setup& setup, const Content& content) {
    if (setup.stages == content.campaign.stages) return "arcade";
    if (setup.stages.front() == content.campaign.classic) return "classic";
    return content.stages[setup.stages.front()].endless ? "endless" : "stage";
}

replay::Replay make_replay(const replay::Timeline& timeline, const load::Loaded& loaded,
                           replay::Header header) {
    const sim::Setup& setup = timeline.world().setup;
    std::vector<replay::ContentFile> content;
    for (load::NamedBytes& file : loaded.files_for_run(setup.stages, setup.ships)) {
        content.push_back({std::move(file.name), std::move(file.bytes)});
    }
    if (header.recorded_at == 0) header.recorded_at = std::time(nullptr);
    return replay::describe(timeline, std::move(header), std::move(content));
}

void write_replay(const std::filesystem::path& file, const replay::Replay& replay) {
    try {
        platform::write_atomically(file, replay::encode(replay));
    } catch (const std::runtime_error& failure) {
        throw BadInput{file, failure.what()};
    }
}

OpenedReplay open_replay(const std::filesystem::path& file, std::size_t snapshot_budget) {
    try {
        replay::Replay replay = replay::decode(platform::read_file(file, replay::file_size_limit));
        std::vector<load::NamedBytes> carried;
        for (const replay::ContentFile& each : replay.content) carried.push_back({each.name, each.bytes});
        load::Diagnostics diagnostics;
        const load::Files files =
            load::Files::from_memory(std::move(carried), platform::to_utf8(file), diagnostics);
        load::Loader loader{decode_image_rows};
        load::Loaded loaded = load_or_refuse(loader, files, load::WantedWalls::all(), diagnostics);
        replay::Timeline timeline{loaded.content, replay::setup_for(replay.header, *loaded.content),
                                  replay.inputs, snapshot_budget};
        return {std::move(replay), std::move(loaded), std::move(timeline)};
    } catch (const replay::BadReplay& fault) {
        throw BadInput{file, fault.what()};
    } catch (const platform::Failure& failure) {
        throw BadInput{file, failure.what()};
    }
}

std::vector<std::string> mod_names(const Mods& mods) {
    std::vector<std::string> names;
    for (const std::filesystem::path& mod : mods) {
        names.push_back(platform::to_utf8(
            (std::filesystem::absolute(mod) / "").lexically_normal().parent_path().filename()));
    }
    return names;
}

load::Files art_for_replay(const replay::Header& header) {
    Mods mods;
    const auto preferences = header.mods.empty() ? std::nullopt : platform::preference_folder();
    for (const std::string& name : header.mods) {
        // The name comes from the file, so it is only ever compared with the folders that are there.
        std::error_code missing;
        for (const auto& entry :
             std::filesystem::directory_iterator{preferences.value_or("") / "mods", missing}) {
            if (preferences && platform::to_utf8(entry.path().filename()) == name)
                mods.push_back(entry.path());
        }
    }
    load::Diagnostics ignored;
    return load::Files::from_folders(game_assets(), mods, ignored);
}

}  // namespace starwake::app
