#include <starwake/base/print.hpp>

#include <fmt/format.h>

#include <starwake/app/game_data.hpp>

#include "progress_bar.hpp"
#include "trace.hpp"

namespace starwake::app {

int run_verify(const std::filesystem::path& file) {
    OpenedReplay opened = open_replay(file, 0);
    std::optional<std::int64_t> difference;
    {
        ProgressBar progress{"Verifying", opened.replay.header.ticks};
        difference = replay::first_difference(opened.replay, opened.timeline,
                                              [&](std::int64_t tick) { progress.update(tick); });
    }
    const sim::World& world = opened.timeline.world();
    print_output("{}\n", summary_line(world, opened.timeline.content(), facts_of(opened.replay)));
    if (difference) {
        const auto claim =
            opened.timeline.at_end() ? replay::false_claim(opened.replay.header, world) : std::nullopt;
        throw BadInput{file,
                       fmt::format("this is not the run that was recorded: it first differs at tick {}{}",
                                   *difference, claim ? "; " + *claim : "")};
    }
    return 0;
}

}  // namespace starwake::app
