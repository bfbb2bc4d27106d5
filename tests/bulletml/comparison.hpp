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

/// Empty if both fire the same bullets in every tick, within 1.5 px, half a degree and 0.02 px a tick.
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
            const double place = std::hypot(real(position.x) - wanted.x, real(position.y) - wanted.y);
            const double turn =
                std::remainder(std::ldexp(direction.raw(), -32) * 360 - wanted.direction, 360);
            const double pace = real(speed) - wanted.speed;
            if (place <= 1.5 && std::abs(turn) <= 0.5 && std::abs(pace) <= 0.02) continue;
            return fmt::format("tick {}, bullet {}: off by {} px, {} degrees, {} px a tick", tick, i, place,
                               turn, pace);
        }
    }
    return {};
}

}  // namespace starwake::test
