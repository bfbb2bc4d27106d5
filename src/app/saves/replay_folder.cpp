#include "replay_folder.hpp"

#include <starwake/app/player_saves.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/play/session.hpp>

#include "run_files.hpp"

#include <algorithm>

namespace starwake::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recent_folder = "replays/recent", kept_folder = "replays/kept";

struct DatedFile {
    fs::file_time_type saved;
    fs::path path;
};

std::vector<DatedFile> latest_first(const fs::path& folder) {
    std::vector<DatedFile> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        const bool hidden = to_utf8(entry.path().filename()).starts_with('.');
        if (!hidden && entry.is_regular_file(ignored))
            files.push_back({entry.last_write_time(ignored), entry.path()});
    }
    std::ranges::sort(files, [](const DatedFile& a, const DatedFile& b) {
        return a.saved != b.saved ? a.saved > b.saved : a.path > b.path;
    });
    return files;
}

/// Files are cleared out by date, so a new one must be the latest even if the clock has been set back.
void write_as_latest(const fs::path& file, std::string_view bytes) {
    const std::vector<DatedFile> earlier = latest_first(file.parent_path());
    platform::write_atomically(file, bytes);
    // The coarsest file systems keep times to two seconds.
    if (!earlier.empty() && fs::last_write_time(file) <= earlier.front().saved)
        fs::last_write_time(file, earlier.front().saved + std::chrono::seconds{2});
}

/// Gives nothing for a file that is no replay, or is one that this release cannot read.
std::optional<replay::Header> readable_header(const fs::path& file) {
    if (file.extension() != replay_extension) return std::nullopt;
    try {
        return replay::decode_header(read_replay_bytes(file));
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

}  // namespace

fs::path ReplayFolder::path_of(const std::string& name) const {
    const fs::path leaf = path_from_utf8(name).filename();
    std::error_code ignored;
    const bool kept = folder_.root() && fs::exists(*folder_.root() / kept_folder / leaf, ignored);
    return (kept ? kept_folder : recent_folder) / leaf;
}

bool ReplayFolder::save(const std::string& name, std::string_view bytes) {
    return folder_.attempt_locked(path_of(name), [&](const fs::path& file) { write_as_latest(file, bytes); });
}

void ReplayFolder::adopt(std::string_view bytes) {
    for (const std::string_view folder : {recent_folder, kept_folder}) {
        for (const DatedFile& file : latest_first(folder_.root().value() / folder)) {
            if (fs::file_size(file.path) == bytes.size() && read_replay_bytes(file.path) == bytes) return;
        }
    }
    write_as_latest(folder_.root().value() / recent_folder / unique_name("suspended", replay_extension),
                    bytes);
}

void ReplayFolder::clear_out() {
    folder_.attempt(recent_folder, [&](const fs::path& folder) {
        const std::vector<DatedFile> files = latest_first(folder);
        // Scores that cannot be read may link to any of them.
        const auto book = files.size() > recent_replay_limit ? scores_.whole_book() : std::nullopt;
        if (!book) return;
        std::set<std::string> linked;
        for (const play::Score& score : book->all()) linked.insert(score.replay);
        std::size_t brief = 0, others = 0;
        for (const DatedFile& file : files) {
            if (linked.contains(to_utf8(file.path.filename()))) continue;
            const std::optional<replay::Header> header = readable_header(file.path);
            if (header && ++(header->ticks < play::brief_run_ticks ? brief : others) > recent_replay_limit)
                fs::remove(file.path);
        }
    });
}

std::vector<play::ReplayEntry> ReplayFolder::list() const {
    std::vector<play::ReplayEntry> entries;
    if (!folder_.root()) return entries;
    for (const std::string_view folder : {recent_folder, kept_folder}) {
        for (const DatedFile& file : latest_first(*folder_.root() / folder)) {
            try {
                entries.push_back({.name = to_utf8(file.path.filename()), .header = peek_header(file.path)});
            } catch (const std::runtime_error& fault) {
                entries.push_back({.name = to_utf8(file.path.filename()), .fault = fault.what()});
            }
            entries.back().kept = folder == kept_folder;
        }
    }
    sort_newest_first(entries);
    return entries;
}

void ReplayFolder::keep(const std::string& name, bool kept) {
    folder_.attempt(path_of(name), [&](const fs::path& file) {
        const fs::path folder = *folder_.root() / (kept ? kept_folder : recent_folder);
        fs::create_directories(folder);
        fs::rename(file, folder / file.filename());
    });
}

void ReplayFolder::remove(const std::string& name) {
    folder_.attempt(path_of(name), [](const fs::path& file) { fs::remove(file); });
}

}  // namespace starwake::app
