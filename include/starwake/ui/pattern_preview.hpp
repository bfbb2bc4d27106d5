#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <starwake/content/bullet.hpp>
#include <starwake/pattern/sandbox.hpp>
#include <starwake/ui/context.hpp>
#include <starwake/ui/screen.hpp>

namespace starwake::ui {

/// A pattern's file, as it was last read.
struct PatternReading {
    std::shared_ptr<const pattern::Program> program;  ///< It is null if the file has an error.
    /// The first is for a bullet with no style, and the rest are for the program's styles.
    std::vector<BulletDef> bullets;
    std::string faults;  ///< Each error and warning has a line.
};

/// Gives a reading at its first call, and then whenever the file has changed.
using PatternSource = std::function<std::optional<PatternReading>()>;

/// Shows a pattern, aimed at the mouse: over and over, or until `last_tick`. A broken save shows its faults
/// over the last good version.
ScreenPtr pattern_preview(UiContext& context, std::string title, PatternSource source,
                          pattern::SandboxOptions options, std::optional<std::int64_t> last_tick);

}  // namespace starwake::ui
