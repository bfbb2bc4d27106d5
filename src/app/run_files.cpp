#include "run_files.hpp"

#include <starwake/app/game_data.hpp>
#include <starwake/platform/storage.hpp>

#include <algorithm>
#include <ctime>

namespace starwake::app {

std::string encode_run(const ui::Run& run) {
    const replay::Header header{
        .recorded_at = std::time(nullptr),
        .mode = std::string{ui::mode_name(run.counts() ? run.mode : ui::Mode::practice)},
        .mods = run.mods,
        .assisted = run.assisted || run.editing};
    return replay::encode(replay::describe(run.timeline, header, run.files));
}

ui::RunPtr open_run(const std::filesystem::path& file) {
    OpenedReplay opened = as_trouble([&] { return open_replay(file); });
    const replay::Header& header = opened.replay.header;
    const ui::Mode mode = ui::mode_named(header.mode);
    return std::make_unique<ui::Run>(ui::Run{.timeline = std::move(opened.timeline),
                                             .files = std::move(opened.replay.content),
                                             .mode = mode,
                                             .mods = header.mods,
                                             .assisted = header.assisted,
                                             .keeps_seed = mode == ui::Mode::endless,
                                             .recorded_checks = std::move(opened.replay.checks)});
}

replay::Header header_of(const std::filesystem::path& file) {
    return replay::decode_header(platform::read_file(file, replay::file_size_limit));
}

void sort_newest_first(std::vector<ui::ReplayEntry>& entries) {
    std::ranges::sort(entries, std::greater{}, [](const ui::ReplayEntry& entry) {
        return std::tie(entry.header.recorded_at, entry.name);
    });
}

}  // namespace starwake::app
