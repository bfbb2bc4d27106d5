#include "sim_outputs.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include <starwake/base/utf8.hpp>

namespace starwake::app {
namespace {

/// Returns 0 if the name has no number.
std::int64_t tick_in_name(const std::filesystem::path& file) {
    const std::string stem = to_utf8(file.stem());
    std::int64_t tick = 0;
    std::from_chars(stem.data() + (stem.rfind('-') + 1), stem.data() + stem.size(), tick);
    return tick;
}

}  // namespace

std::filesystem::path numbered_for_tick(std::filesystem::path file, std::int64_t tick) {
    return file.replace_filename(file.stem().concat(fmt::format("-{:06}.png", tick)));
}

Paths outputs_of(const SimOptions& options) {
    Paths outputs;
    if (options.record) outputs.push_back(*options.record);
    if (!options.screenshot) return outputs;
    outputs.push_back(*options.screenshot);
    if (!options.screenshot_every) return outputs;

    const std::int64_t every = *options.screenshot_every;
    std::set<std::int64_t> ticks{every};
    for (const std::filesystem::path& output : outputs) ticks.insert(tick_in_name(destination_of(output)));
    std::error_code missing;
    for (const std::filesystem::path& neighbour :
         std::filesystem::directory_iterator{destination_of(options.screenshot->parent_path()), missing}) {
        ticks.insert(tick_in_name(neighbour));
    }
    for (const std::int64_t tick : ticks) {
        if (tick > 0 && tick % every == 0 && tick <= options.ticks.value_or(tick))
            outputs.push_back(numbered_for_tick(*options.screenshot, tick));
    }
    return outputs;
}

}  // namespace starwake::app
