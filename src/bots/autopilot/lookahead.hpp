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

/// A detour replaces a ship's goals, so that it comes at some trouble in another way.
struct Detour {
    Vec2 position;
    bool digs_first = false;  ///< It leaves the goals that dig a way on.
};

/// Flies plans on a copy of the world whose ships cannot be hurt. That one run both proves the plans' first
/// segment and maps the threats beyond it, from which the next plans are made.
class Lookahead {
public:
    Lookahead(const Content& content, Tactics tactics)
        : content_{content}, tactics_{tactics}, goal_finder_{content, tactics.keep} {}

    /// Gives what the plans come to in one of their ticks, in the world that they have led to.
    sim::Inputs inputs_at(const Plans& plans, int index, const sim::World& world) const;

    void fly(const sim::World& world, const Plans& plans);

    /// Says whether no ship was hit in the first segment, and each has a way on from its end.
    bool segment_is_safe() const;
    /// Says whether each ship has a way on from the start.
    bool start_is_safe() const;

    /// Gives new plans from tick 0 or from `segment_ticks`, which are the best that there are if none is
    /// safe.
    Plans plans_from(int tick, std::optional<Detour> detour);

private:
    struct ShipForecast {
        ThreatMap map;
        int player = 0;
        std::optional<Vec2> plug;  ///< The way on from the start met soft rock here.
        Router router;
        Goals goals;
        Cell segment_end;
        bool hit_in_segment = false;
        bool hit = false;
        /// In the first segment the ship was put somewhere else, by a new life, a new stage or a script: its
        /// map leads nowhere.
        bool displaced = false;
    };

    void record(ShipForecast& forecast, int tick, bool hit, const sim::World& start);

    const Content& content_;
    Tactics tactics_;
    GoalFinder goal_finder_;
    sim::Workspace workspace_;
    sim::World ghost_;
    std::vector<ShipForecast> forecasts_;
};

}  // namespace starwake::bots
