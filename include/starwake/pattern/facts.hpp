#pragma once
// Names the facts of a run that an expression can read. A fact has a row here, and a case in
// src/sim/logic/facts.cpp.

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include <starwake/math/vec2.hpp>
#include <starwake/pattern/number.hpp>

namespace starwake::pattern {

/// A fact or a variable is known by a hash of its name, which does not depend on what else was loaded.
using NameKey = std::uint32_t;

constexpr NameKey name_key(std::string_view name) {
    NameKey hash = 2'166'136'261U;
    for (const char c : name) hash = (hash ^ static_cast<unsigned char>(c)) * 16'777'619U;
    return hash;
}

struct Fact {
    std::string_view name;
    std::int32_t at_rest = 0;  ///< It has this value where there is no run, as in a pattern's preview.
};

inline constexpr auto facts = std::to_array<Fact>({
    // clang-format off
    {"x"}, {"y"}, {"ship_x"}, {"ship_y"}, {"distance"}, {"angle"},
    {"health", 1}, {"time"}, {"age"}, {"side", 1}, {"phase", 1}, {"parts"},
    {"difficulty", 1}, {"stage", 1}, {"scroll"}, {"targets"}, {"players", 1},
    {"score"}, {"lives", 1}, {"bombs"}, {"power", 1}, {"chain"}, {"multiplier", 1}, {"continues"},
    {"hits"}, {"bombs_used"}, {"shot_down"}, {"grazes"}, {"dug"}, {"burns"}, {"shards"}, {"captures"},
    // clang-format on
});

constexpr bool is_fact(std::string_view name) {
    return std::ranges::find(facts, name, &Fact::name) != facts.end();
}

/// Says where an expression is worked out, and where the nearest ship is.
struct Viewpoint {
    Vec2 position, ship;
};

/// Gives nothing unless the fact follows from the viewpoint alone.
std::optional<Number> fact_of_place(NameKey key, Viewpoint viewpoint);

Number fact_at_rest(NameKey key);

/// Tells patterns the facts that fact_of_place() cannot.
class FactSource {
public:
    virtual ~FactSource() = default;
    virtual Number fact(NameKey key) const = 0;
};

}  // namespace starwake::pattern
