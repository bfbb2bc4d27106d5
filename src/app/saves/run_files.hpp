#pragma once
// These functions open replay files as runs and as rows of a list.

#include <starwake/app/commands.hpp>
#include <starwake/base/user_error.hpp>
#include <starwake/play/save_store.hpp>
#include <starwake/replay/replay_file.hpp>

namespace starwake::app {

inline constexpr std::string_view replay_extension = ".replay";

/// Returns a file name that sorts by time, and that no other copy of the game picks.
std::string unique_name(std::string_view word, std::string_view extension);

/// The run is at tick 0. Throws UserError.
play::RunPtr open_run(const std::filesystem::path& file);

/// Throws Failure.
std::string read_replay_bytes(const std::filesystem::path& file);
/// Usually reads only the start of the file, and so may miss damage. Throws Failure or replay::BadReplay.
replay::Header peek_header(const std::filesystem::path& file);

void sort_newest_first(std::vector<play::ReplayEntry>& entries);

/// What would end a command is only a message in a window.
template <typename Work>
auto as_user_error(const Work& work) {
    try {
        return work();
    } catch (const BadInput& fault) {
        throw UserError{fault.what()};
    }
}

}  // namespace starwake::app
