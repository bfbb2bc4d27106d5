#include <starwake/app/player_records.hpp>

#include <starwake/platform/storage.hpp>

#include "run_files.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <random>

namespace starwake::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recent_shelf = "replays/recent", kept_shelf = "replays/kept";

/// It sorts by time, and two copies of the game do not pick the same one.
std::string new_replay_name(ui::Mode mode) {
    return fmt::format("{:%Y%m%d-%H%M%S}-{}-{:08x}.replay", fmt::gmtime(std::time(nullptr)),
                       ui::mode_name(mode), std::random_device{}());
}

/// Newest first.
std::vector<fs::path> files_on(const fs::path& shelf) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{shelf, ignored}) {
        const bool hidden = to_utf8(entry.path().filename()).starts_with('.');
        if (!hidden && entry.is_regular_file(ignored))
            dated.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<fs::path> files;
    files.reserve(dated.size());
    for (auto& [time, file] : dated) files.push_back(std::move(file));
    return files;
}

ui::ReplayEntry shelf_entry(const fs::path& file, bool kept) {
    ui::ReplayEntry entry{to_utf8(file.filename()), kept};
    try {
        entry.header = header_of(file);
    } catch (const std::runtime_error& fault) {
        entry.fault = fault.what();
    }
    return entry;
}

}  // namespace

fs::path PlayerRecords::replay_path(const std::string& name) const {
    const fs::path leaf = path_from_utf8(name).filename();
    std::error_code ignored;
    return (folder_.root() && fs::exists(*folder_.root() / kept_shelf / leaf, ignored) ? kept_shelf
                                                                                       : recent_shelf) /
           leaf;
}

void PlayerRecords::record(ui::Run& run) {
    if (run.replay_name.empty()) run.replay_name = new_replay_name(run.mode);
    folder_.attempt(replay_path(run.replay_name), [&](const fs::path& file) {
        platform::write_atomically(file, encode_run(run));
        clear_out_replays();
    });
}

void PlayerRecords::clear_out_replays() {
    const std::vector<fs::path> recent = files_on(*folder_.root() / recent_shelf);
    ui::ScoreBook book;
    // Scores that cannot be read may link to any of them.
    if (recent.size() <= recent_replay_limit || !read_scores(book)) return;
    std::set<std::string> linked;
    for (const ui::Score& score : book.all()) linked.insert(score.replay);
    std::size_t unlinked = 0;
    for (const fs::path& file : recent) {
        if (!linked.contains(to_utf8(file.filename())) && ++unlinked > recent_replay_limit) fs::remove(file);
    }
}

std::vector<ui::ReplayEntry> PlayerRecords::replays() {
    std::vector<ui::ReplayEntry> entries;
    if (!folder_.root()) return entries;
    for (const std::string_view shelf : {recent_shelf, kept_shelf}) {
        for (const fs::path& file : files_on(*folder_.root() / shelf))
            entries.push_back(shelf_entry(file, shelf == kept_shelf));
    }
    sort_newest_first(entries);
    return entries;
}

ui::RunPtr PlayerRecords::open_replay(const std::string& name) {
    if (!folder_.root()) throw ui::Trouble{"This replay could not be saved."};
    return open_run(*folder_.root() / replay_path(name));
}

void PlayerRecords::keep_replay(const std::string& name, bool kept) {
    folder_.attempt(replay_path(name), [&](const fs::path& file) {
        const fs::path shelf = *folder_.root() / (kept ? kept_shelf : recent_shelf);
        fs::create_directories(shelf);
        fs::rename(file, shelf / file.filename());
    });
}

void PlayerRecords::delete_replay(const std::string& name) {
    folder_.attempt(replay_path(name), [](const fs::path& file) { fs::remove(file); });
}

}  // namespace starwake::app
