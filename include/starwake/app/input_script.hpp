#pragma once

#include <string_view>
#include <vector>

#include <starwake/load/diagnostics.hpp>
#include <starwake/sim/input.hpp>

namespace starwake::app {

inline constexpr std::size_t input_script_size_limit = std::size_t{64} << 20U;

/// The text that `sim --input` reads: on each line, a number of ticks and the buttons held for them.
class InputScript {
public:
    InputScript() = default;
    /// Reports every faulty line, and leaves it out.
    InputScript(std::string_view text, std::string_view path, load::Diagnostics& diagnostics);

    /// Returns the inputs that take the world from `tick` to the next. After the last line, nothing is held.
    sim::Inputs at(std::int64_t tick) const;
    bool has_second_player() const;

private:
    struct Stretch {
        std::int64_t end;
        sim::Inputs inputs;
    };

    std::vector<Stretch> stretches_;
};

}  // namespace starwake::app
