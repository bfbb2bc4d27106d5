// These are the effects of the wake, of its shards and of big cancels.

#include <starwake/view/theme.hpp>

#include "effects.hpp"

namespace starwake::view {

bool Effects::react_to_wake(const Content& content, const sim::Event& event) {
    using enum sim::EventType;
    const Point at = to_point(event.position);
    const Colour colour = theme::players[event.player];
    switch (event.type) {
        case wake_ready:
            particles_.add({ParticleKind::ring, at, {}, 56, 22, colour});
            return true;
        case burn_started:
            particles_.add({ParticleKind::flare, at, {}, 240, 22, colour});
            particles_.add({ParticleKind::ring, at, {}, 130, 22, colour});
            spray(at, 18, 180, 70, 10, colour);
            return true;
        case bullet_burnt:
            particles_.add({ParticleKind::flare, at, {}, 30, 10, white});
            spray(at, 2, 0, 180, 4, colour);
            return true;
        case rank_raised:
            particles_.add({ParticleKind::ring, at, {}, 110, 30, theme::gold});
            return true;
        case pickup_taken:
            if (event.kind != content.rules.wake.shard.index) return false;
            spray(at, 1, 0, 180, 4, theme::gold);
            shard_scores_[event.player] += event.value;
            return true;
        default:
            return false;
    }
}

/// Shards come too fast for a number each, so their scores are shown as sums, above the ship.
void Effects::pop_shard_scores(const std::array<Point, sim::player_limit>& ships) {
    if (ticks_ % 20 != 0) return;
    for (int player = 0; player < sim::player_limit; ++player)
        pop_score(ships[player] - Point{0, 24}, std::exchange(shard_scores_[player], 0),
                  theme::players[player]);
}

/// Each bullet of a rewarded cancel glints and sheds a falling spark, in a wave that runs down the field.
void Effects::shower(Point from) {
    const float wait = -from.y / 40;
    particles_.add({ParticleKind::flare, from, {}, 22, 14, theme::gold, wait});
    particles_.add({ParticleKind::spark,
                    from,
                    {uniform(rng_, -1, 1), uniform(rng_, 1, 2.5f)},
                    2,
                    uniform(rng_, 30, 56),
                    theme::gold,
                    wait,
                    1.025f});
}

}  // namespace starwake::view
