#pragma once

#include <starwake/sim/logic.hpp>
#include <starwake/sim/queries.hpp>
#include <starwake/view/layout.hpp>
#include <starwake/view/run_view.hpp>

#include "curves.hpp"

namespace starwake::view {

/// A Scene is a world at the moment that is being drawn.
struct Scene {
    const sim::World& world;
    const Content& content;
    const StageDef& stage;
    const ViewOptions& options;
    float lag;    ///< This is how far the picture is behind the world, in ticks.
    double time;  ///< This is in ticks, for whatever pulses or spins.

    /// A run that has ended stands still, whatever the fraction.
    static Scene of(const sim::World& world, const Content& content, const ViewOptions& options,
                    float fraction) {
        const float lag = world.outcome == sim::Outcome::running ? 1 - saturate(fraction) : 0;
        return {world,   content, sim::stage_of(world, content),
                options, lag,     static_cast<double>(world.tick) - lag};
    }

    template <typename Data>
    Point position_of(const sim::Pool<Data>& pool, sim::Slot slot) const {
        return to_point(pool.position(slot)) - to_point(pool.motion(slot)) * lag;
    }

    double scroll() const {
        return static_cast<double>(world.stage.scroll) / Fixed::one - to_float(world.stage.scrolled) * lag;
    }

    double stage_ticks() const { return static_cast<double>(world.stage.ticks) - lag; }
    double clock() const {
        return static_cast<double>(world.stage.clock) - (world.stage.clock_ran ? lag : 0);
    }
};

}  // namespace starwake::view
