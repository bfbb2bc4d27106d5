#pragma once

#include <starwake/content/content.hpp>
#include <starwake/sim/setup.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace starwake::play {

struct Run;

/// A clear that a mod keeps, and that has been proved good. Its score is the one to beat.
struct AuthorClear {
    std::string mod;
    std::string author;  ///< This is empty if the mod does not say.
    std::vector<std::string> stages;
    sim::Setup setup;  ///< Its IDs are those of `content`.
    std::shared_ptr<const Content> content;
    int players = 1;  ///< This counts a second player who joined.
    std::int64_t score = 0;
    /// Gives the run at tick 0, for watching. Any thread may call it.
    std::function<std::unique_ptr<Run>()> open;
};

/// Returns the best clear of the run's stages, of those on its difficulty if there are any; or null.
const AuthorClear* clear_to_beat(const Run& run);
/// Tells whether the run can beat it: it is unassisted, on the same difficulty, and has no more players.
bool competes_with(const Run& run, const AuthorClear& clear);

}  // namespace starwake::play
