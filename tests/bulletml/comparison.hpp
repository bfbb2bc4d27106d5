#pragma once

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <set>
#include <string>

#include <starwake/pattern/sandbox.hpp>

#include "reference.hpp"

namespace starwake::test {

inline bool crashes_reference(const std::filesystem::path& file) {
    const std::set<std::string> names{"AccelRel.xml", "AccelSeq.xml", "FireDirectionAim.xml"};
    return names.contains(file.filename().string());
}

inline pattern::SandboxOptions fixed_options(double rank, double rand) {
    return {pattern::Number::from_bits(std::bit_cast<std::uint64_t>(rank)),
            pattern::Number::from_bits(std::bit_cast<std::uint64_t>(rand))};
}

/// The result is empty if both fire the same bullets in every tick, within 1.5 px, half a degree and 0.02 px
/// a tick.
inline std::string first_difference(pattern::PatternSandbox& ours, ReferenceRun& theirs, int ticks) {
    const auto real = [](Fixed value) { return static_cast<double>(value.raw()) / Fixed::one; };
    for (int tick = 1; tick <= ticks; ++tick) {
        ours.step();
        theirs.step();
        if (ours.fired().size() != theirs.fired().size()) {
            return fmt::format("tick {}: {} bullets, not {}", tick, ours.fired().size(),
                               theirs.fired().size());
        }
        for (std::size_t i = 0; i < ours.fired().size(); ++i) {
            const auto& [position, direction, speed] = ours.fired()[i];
            const ReferenceRun::Fired& wanted = theirs.fired()[i];
            const double distance = std::hypot(real(position.x) - wanted.x, real(position.y) - wanted.y);
            const double turn =
                std::remainder(std::ldexp(direction.raw(), -32) * 360 - wanted.direction, 360);
            const double speed_error = real(speed) - wanted.speed;
            if (distance <= 1.5 && std::abs(turn) <= 0.5 && std::abs(speed_error) <= 0.02) continue;
            return fmt::format("tick {}, bullet {}: off by {} px, {} degrees, {} px a tick", tick, i,
                               distance, turn, speed_error);
        }
    }
    return {};
}

}  // namespace starwake::test
