#include <starwake/app/player_records.hpp>

#include <starwake/platform/storage.hpp>

#include "run_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace starwake::app {
namespace {

std::string suspended_name(std::size_t place) {
    return place == 0 ? "suspended.replay" : fmt::format("suspended-{}.replay", place + 1);
}

}  // namespace

void PlayerRecords::suspend(const ui::Run& run) {
    folder_.attempt(SaveFolder::lock_name, [&](const std::filesystem::path& lock_file) {
        // Two copies of the game must not find the same place free.
        const platform::FileLock lock{lock_file};
        folder_.attempt(
            run.suspended_name.empty() ? place_to_suspend() : run.suspended_name,
            [&](const std::filesystem::path& file) { platform::write_atomically(file, encode_run(run)); });
    });
}

std::string PlayerRecords::place_to_suspend() {
    const std::vector<ui::ReplayEntry> waiting = suspended();
    for (std::size_t place = 0; place < ui::suspended_run_limit; ++place) {
        if (!std::filesystem::exists(*folder_.root() / suspended_name(place))) return suspended_name(place);
    }
    if (waiting.empty()) throw platform::Failure{"none of the suspended runs can be read"};
    return std::ranges::min(waiting, {}, [](const ui::ReplayEntry& entry) { return entry.header.ticks; })
        .name;
}

std::vector<ui::ReplayEntry> PlayerRecords::suspended() {
    std::vector<ui::ReplayEntry> waiting;
    for (std::size_t place = 0; place < ui::suspended_run_limit; ++place) {
        const std::string name = suspended_name(place);
        folder_.attempt(name, [&](const std::filesystem::path& file) {
            if (!std::filesystem::exists(file)) return;
            try {
                replay::Header header = header_of(file);
                waiting.push_back({.name = name, .header = std::move(header)});
            } catch (const replay::BadReplay& fault) {
                folder_.set_aside(file, fault.what());
            }
        });
    }
    sort_newest_first(waiting);
    return waiting;
}

ui::RunPtr PlayerRecords::open_suspended(const std::string& name) {
    ui::RunPtr run = open_run(folder_.root().value_or("") / name);
    run->suspended_name = name;
    return run;
}

void PlayerRecords::drop_suspended(const std::string& name) {
    folder_.attempt(name, [](const std::filesystem::path& file) { std::filesystem::remove(file); });
}

}  // namespace starwake::app
