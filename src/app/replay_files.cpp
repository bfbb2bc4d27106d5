// From a run to a replay file and back.

#include <ctime>

#include <starwake/app/game_data.hpp>
#include <starwake/app/image_decoder.hpp>
#include <starwake/platform/storage.hpp>

#include "progress.hpp"

namespace starwake::app {
namespace {

load::Loaded load_carried_files(const replay::Replay& replay, const std::filesystem::path& file) {
    std::vector<load::NamedBytes> carried;
    carried.reserve(replay.content.size());
    for (const replay::ContentFile& each : replay.content) carried.push_back({each.name, each.bytes});
    load::Diagnostics diagnostics;
    const load::Files files = load::Files::from_memory(std::move(carried), to_utf8(file), diagnostics);
    std::optional<load::Loaded> loaded = load::Loader{decode_image_rows}.load(
        files, load::WantedWalls::all(), diagnostics, ProgressBar{}.listener());
    refuse_errors(diagnostics);
    return std::move(loaded).value();
}

}  // namespace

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
        load::Loaded loaded = load_carried_files(replay, file);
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
        names.push_back(
            to_utf8((std::filesystem::absolute(mod) / "").lexically_normal().parent_path().filename()));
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
            if (preferences && to_utf8(entry.path().filename()) == name) mods.push_back(entry.path());
        }
    }
    load::Diagnostics ignored;
    return load::Files::from_folders(game_assets(), mods, ignored);
}

}  // namespace starwake::app
