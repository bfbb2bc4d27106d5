#pragma once
// Between the screens' runs and replay files.

#include <starwake/app/commands.hpp>
#include <starwake/ui/host.hpp>

namespace starwake::app {

/// The bytes of a replay file of the run so far.
std::string encode_run(const ui::Run& run);

/// At tick 0. Throws ui::Trouble.
ui::RunPtr open_run(const std::filesystem::path& file);

/// Throws replay::BadReplay or platform::Failure.
replay::Header header_of(const std::filesystem::path& file);
void sort_newest_first(std::vector<ui::ReplayEntry>& entries);

/// What would end a command is only a message in a window.
template <typename Work>
auto as_trouble(const Work& work) {
    try {
        return work();
    } catch (const BadInput& fault) {
        throw ui::Trouble{fault.what()};
    }
}

}  // namespace starwake::app
