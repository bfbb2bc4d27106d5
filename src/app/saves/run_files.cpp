#include "run_files.hpp"

#include <starwake/app/game_data.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/platform/storage.hpp>

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <random>

namespace starwake::app {

std::string unique_name(std::string_view word, std::string_view extension) {
    return fmt::format("{:%Y%m%d-%H%M%S}-{}-{:08x}{}", fmt::gmtime(std::time(nullptr)), word,
                       std::random_device{}(), extension);
}

play::RunPtr open_run(const std::filesystem::path& file) {
    return run_of(as_user_error([&] { return open_replay(file); }));
}

std::string read_replay_bytes(const std::filesystem::path& file) {
    return read_file(file, replay::file_size_limit);
}

replay::Header peek_header(const std::filesystem::path& file) {
    // Only a campaign of hundreds of stages has a longer header.
    constexpr std::size_t usual_header_size = 4096;
    try {
        return replay::peek_header(read_file_prefix(file, usual_header_size));
    } catch (const replay::BadReplay&) {
        return replay::decode_header(read_replay_bytes(file));
    }
}

void sort_newest_first(std::vector<play::ReplayEntry>& entries) {
    std::ranges::sort(entries, std::greater{}, [](const play::ReplayEntry& entry) {
        return std::tie(entry.header.recorded_at, entry.name);
    });
}

}  // namespace starwake::app
