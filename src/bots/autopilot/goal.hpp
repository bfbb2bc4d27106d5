#pragma once

#include <optional>
#include <vector>

#include <starwake/bots/autopilot.hpp>
#include <starwake/sim/queries.hpp>

namespace starwake::bots {

struct Goal {
    Vec2 position;
    bool focus = false;  ///< Narrow fire suits the target.
    bool digs = false;   ///< The way on must be dug from here.
    bool collects = false;
    bool urgent = false;  ///< A prize or a key is at stake.
    std::optional<sim::Slot> target{};
};

/// Says where a ship would like to be if nothing threatened it: under a plug in its way, on a pickup, under
/// a target, or low in the middle.
class GoalFinder {
public:
    explicit GoalFinder(const Content& content, Keep keep = Keep::neither);

    /// `plug` is where the ship's way on meets soft rock.
    Goal goal_of(const sim::World& world, sim::Slot ship, std::optional<Vec2> plug) const;

private:
    struct Choice {
        Goal goal;
        Fixed cost;
    };

    bool is_key(const sim::World& world, const sim::Monster& monster) const;
    void weigh_target(Choice& best, const sim::World& world, sim::Slot ship, sim::Slot target) const;
    void weigh_pickups(Choice& best, const sim::World& world, sim::Slot ship) const;
    void weigh_plug(Choice& best, const sim::World& world, sim::Slot ship, Vec2 plug) const;

    const Content& content_;
    Keep keep_;
    std::vector<bool> keys_;  ///< To kill one of these kinds of monster may open a way.
};

}  // namespace starwake::bots
