#pragma once
// What the fuzz targets share. An exception that leaves a target is a finding.

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include <starwake/load/pattern_file.hpp>
#include <starwake/pattern/sandbox.hpp>
#include <starwake/sim/step.hpp>

namespace starwake::fuzz {

inline constexpr int ticks_to_run = 240;
/// The limits allow far more, which would only be slow.
inline constexpr std::size_t bullets_to_run = 3000;

inline std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

inline void insist(bool holds) {
    if (!holds) std::abort();
}

inline bool is_worth_running(const sim::World& world) {
    return world.outcome == sim::Outcome::running && world.bullets.size() < bullets_to_run &&
           world.monsters.size() < bullets_to_run / 4;
}

/// A pattern either gives an error or runs.
inline void read_and_rehearse(std::string_view text, std::string_view name) {
    load::Diagnostics diagnostics;
    const std::optional<pattern::Program> program = load::read_pattern(text, name, diagnostics);
    insist(program.has_value() != diagnostics.has_errors());
    if (!program) return;
    pattern::PatternSandbox sandbox{*program, {.seed = text.size()}};
    while (sandbox.tick() < ticks_to_run && sandbox.bullets().size() < bullets_to_run &&
           !sandbox.met_limit()) {
        sandbox.step();
    }
}

}  // namespace starwake::fuzz
