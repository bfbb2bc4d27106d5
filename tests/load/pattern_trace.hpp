#pragma once

#include <cmath>
#include <string>
#include <vector>

#include <starwake/load/pattern_file.hpp>
#include <starwake/pattern/sandbox.hpp>

#include "support/catch.hpp"

namespace starwake::load::pattern_test {

using Values = std::vector<double>;

/// A list for each fact about the bullets fired, rounded to hundredths.
struct Trace {
    Values ticks, xs, ys, directions, speeds;
    bool met_limit = false;
};

inline std::string_view name_for(std::string_view text) {
    return text.find("<bulletml") != std::string_view::npos ? "p.xml" : "p.TOML";
}

inline pattern::Program compiled(std::string_view text) {
    Diagnostics diagnostics;
    const auto program = read_pattern(text, name_for(text), diagnostics);
    INFO(text << "\n" << diagnostics.text());
    REQUIRE(program);
    return *program;
}

inline std::string refusal(std::string_view text) {
    Diagnostics diagnostics;
    CHECK_FALSE(read_pattern(text, name_for(text), diagnostics));
    return diagnostics.text();
}

inline Trace traced(std::string_view text, int ticks, Fixed rank = Fixed::ratio(1, 2)) {
    const auto rounded = [](double raw) { return std::round(raw * 100 / Fixed::one) / 100; };
    const pattern::Program program = compiled(text);
    pattern::PatternSandbox sandbox{program, {.rank = pattern::Number{rank}}};
    Trace trace;
    for (int tick = 1; tick <= ticks; ++tick) {
        sandbox.step();
        for (const auto& fired : sandbox.fired()) {
            trace.ticks.push_back(tick);
            trace.xs.push_back(rounded(fired.position.x.raw()));
            trace.ys.push_back(rounded(fired.position.y.raw()));
            trace.directions.push_back(std::fmod(rounded(fired.direction.raw() * 360.0 / Fixed::one), 360));
            trace.speeds.push_back(rounded(fired.speed.raw()));
        }
    }
    trace.met_limit = sandbox.met_limit();
    return trace;
}

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

inline bool mentions(const std::string& text, std::string_view part) {
    UNSCOPED_INFO(text.substr(0, 1000));
    return text.find(part) != std::string::npos;
}

}  // namespace starwake::load::pattern_test
