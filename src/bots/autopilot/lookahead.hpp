#pragma once

#include <array>
#include <optional>
#include <vector>

#include <starwake/sim/step.hpp>

#include "router.hpp"

namespace starwake::bots {

/// This many ticks of a plan are played before the rest is planned again.
inline constexpr int segment_ticks = 16;

using Plans = std::array<Plan, sim::player_limit>;

inline sim::Inputs inputs_at(const Plans& plans, int index) {
    sim::Inputs inputs;
    for (std::size_t player = 0; player < inputs.size(); ++player) inputs[player] = plans[player][index];
    return inputs;
}

/// Flies plans on a copy of the world whose ships cannot be hurt. That one run both proves the plans' first
/// segment and maps the threats beyond it, from which the next plans are made.
class Lookahead {
public:
    explicit Lookahead(const Content& content) : content_{content} {}

    void fly(const sim::World& world, const Plans& plans);

    /// Says whether no ship was hit in the first segment, and each has a way on from its end.
    bool segment_is_safe() const;
    /// Says whether each ship has a way on from the start.
    bool start_is_safe() const;

    /// Gives new plans from tick 0 or from `segment_ticks`, which are the best that there are if none is
    /// safe. A detour replaces the ships' goals.
    Plans plans_from(int tick, std::optional<Vec2> detour);

private:
    struct ShipForecast {
        int player = 0;
        ThreatMap map;
        Router router;
        Goals goals;
        Cell segment_end;
        bool hit_in_segment = false;
        bool hit = false;
        /// In the first segment the ship was put somewhere else, by a new life or stage: its map leads
        /// nowhere.
        bool displaced = false;
    };

    void record(ShipForecast& forecast, int tick, bool hit, const sim::World& start);

    const Content& content_;
    sim::Workspace workspace_;
    sim::World ghost_;
    std::vector<ShipForecast> forecasts_;
};

}  // namespace starwake::bots
