#pragma once

#include <array>
#include <optional>
#include <vector>

#include <starwake/sim/step.hpp>

#include "router.hpp"

namespace starwake::bots {

/// How many ticks of a plan are flown before the rest is thought over.
inline constexpr int leg_ticks = 16;

using Plans = std::array<Plan, sim::player_limit>;

inline sim::Inputs inputs_at(const Plans& plans, int index) {
    sim::Inputs inputs;
    for (std::size_t player = 0; player < inputs.size(); ++player) inputs[player] = plans[player][index];
    return inputs;
}

/// Flies plans on a copy of the world whose ships cannot be hurt. That one run both proves the plans' first
/// leg and maps the threats beyond it, from which the next plans are made.
class Lookahead {
public:
    explicit Lookahead(const Content& content) : content_{content} {}

    void fly(const sim::World& world, const Plans& plans);

    /// No ship was hit in the first leg, and each has a way on from its end.
    bool leg_is_safe() const;
    /// Each ship has a way on from the start.
    bool start_is_safe() const;

    /// New plans from tick 0 or from `leg_ticks`; the best that there are, if none is safe. A detour takes
    /// the place of the ships' goals.
    Plans plans_from(int tick, std::optional<Vec2> detour);

private:
    struct Survey {
        int player = 0;
        ThreatMap map;
        Router router;
        Goals goals;
        Cell leg_end;
        bool hit_in_leg = false;
        bool hit = false;
        /// In the first leg the ship was put somewhere else, by a new life or stage: its map leads nowhere.
        bool displaced = false;
    };

    void record(Survey& survey, int tick, bool hit, const sim::World& start);

    const Content& content_;
    sim::Workspace workspace_;
    sim::World ghost_;
    std::vector<Survey> surveys_;
};

}  // namespace starwake::bots
