#pragma once

#include <starwake/replay/replay_file.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::ui {

enum class Mode : std::uint8_t { arcade, classic, endless, stage, practice };

/// The seeds that the game picks are short, so that they are easy to pass on.
inline constexpr int seed_digits = 8;
inline constexpr std::uint64_t seed_limit = 100'000'000;

/// As in replay::Header::mode.
std::string_view mode_name(Mode mode);
/// A name that is not known gives `stage`.
Mode mode_named(std::string_view name);

/// A run that is being flown or watched, and all that its replay file needs.
struct Run {
    replay::Timeline timeline;
    std::vector<replay::ContentFile> files;
    Mode mode = Mode::arcade;
    std::vector<std::string> mods;
    bool assisted = false;
    bool keeps_seed = false;  ///< when it is started again

    /// It was started part-way or follows files as they are saved: it sets no score and is never suspended.
    bool editing = false;
    Ticks opening_clock = 0;  ///< where on the stage's clock an editing run starts

    std::string replay_name;                    ///< empty until it is recorded
    std::string suspended_name;                 ///< of the suspended run that it goes on from, if any
    std::vector<std::uint8_t> recorded_checks;  ///< of a run that was read from a file
    std::shared_ptr<const void> borrowed_art;   ///< see Library::lend_art

    bool counts() const { return mode != Mode::practice && !editing; }
};

using RunPtr = std::unique_ptr<Run>;

/// The same choices among other content. Throws Trouble if a stage is gone.
sim::Setup translated(sim::Setup setup, const Content& from, const Content& to);

}  // namespace starwake::ui
