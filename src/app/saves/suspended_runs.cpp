#include "suspended_runs.hpp"

#include <starwake/platform/storage.hpp>

#include "run_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace starwake::app {
namespace {

namespace fs = std::filesystem;

std::string suspended_name(std::size_t index) {
    return index == 0 ? "suspended.replay" : fmt::format("suspended-{}.replay", index + 1);
}

bool holds_run(const fs::path& file, std::uint64_t checksum) {
    return fs::exists(file) && replay::checksum_of(read_replay_bytes(file)) == checksum;
}

}  // namespace

bool SuspendedRuns::save(std::string_view bytes, const std::optional<play::SuspendedId>& resumed_from) {
    return folder_.attempt_locked("", [&](const fs::path& root) {
        const std::vector<play::ReplayEntry> waiting = list_while_locked();
        // A crash may have come after this was done, but before the run's journal was removed.
        if (std::ranges::count(waiting, replay::checksum_of(bytes), &play::ReplayEntry::checksum) > 0) return;
        std::optional<fs::path> file = free_file();
        if (resumed_from && holds_run(root / resumed_from->file_name, resumed_from->checksum))
            file = root / resumed_from->file_name;
        if (!file) file = make_room(waiting, replay::decode_header(bytes).ticks);
        if (file) platform::write_atomically(*file, bytes);
    });
}

std::optional<fs::path> SuspendedRuns::free_file() const {
    for (std::size_t index = 0; index < play::suspended_run_limit; ++index) {
        const fs::path file = folder_.root().value() / suspended_name(index);
        if (std::error_code ignored; !fs::exists(file, ignored)) return file;
    }
    return std::nullopt;
}

std::optional<fs::path> SuspendedRuns::make_room(const std::vector<play::ReplayEntry>& waiting,
                                                 std::int64_t ticks) {
    const auto shortest = std::ranges::min_element(
        waiting, {}, [](const play::ReplayEntry& entry) { return entry.header.ticks; });
    if (shortest == waiting.end() || shortest->header.ticks >= ticks) return std::nullopt;
    const fs::path file = folder_.root().value() / shortest->name;
    replays_.adopt(read_replay_bytes(file));
    return file;
}

bool SuspendedRuns::drop(const play::SuspendedId& id) {
    return folder_.attempt_locked(id.file_name, [&](const fs::path& file) {
        if (holds_run(file, id.checksum)) fs::remove(file);
    });
}

std::vector<play::ReplayEntry> SuspendedRuns::list() {
    std::vector<play::ReplayEntry> waiting;
    // A folder that cannot be written cannot be locked either, but its runs can still be continued.
    if (!folder_.attempt_locked("", [&](const fs::path& /*root*/) { waiting = list_while_locked(); }))
        waiting = list_while_locked();
    return waiting;
}

std::vector<play::ReplayEntry> SuspendedRuns::list_while_locked() {
    std::vector<play::ReplayEntry> waiting;
    for (std::size_t index = 0; index < play::suspended_run_limit; ++index) {
        folder_.attempt(suspended_name(index), [&](const fs::path& file) {
            if (!fs::exists(file)) return;
            try {
                const std::string bytes = read_replay_bytes(file);
                waiting.push_back({.name = suspended_name(index),
                                   .suspended = true,
                                   .checksum = replay::checksum_of(bytes),
                                   .header = replay::decode_header(bytes)});
            } catch (const replay::NewerReplay& newer) {
                folder_.complain(file, newer.what());
            } catch (const replay::BadReplay& fault) {
                folder_.set_aside(file, fault.what());
            }
        });
    }
    sort_newest_first(waiting);
    return waiting;
}

}  // namespace starwake::app
