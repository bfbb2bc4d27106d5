#pragma once

#include <memory>

#include <starwake/content/content.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::bots {

/// Says which side of the field a bot is drawn to while the stage scrolls, and so which way it takes at a
/// fork.
enum class Keep : std::uint8_t { neither, left, right };

/// Flies every player who has joined, with the buttons that a player has, and never bombs or burns. It tries
/// its moves out on copies of the world, a few seconds ahead, and takes back those that lead to a hit.
class Autopilot {
public:
    /// The content must outlive the bot.
    explicit Autopilot(const Content& content, Keep keep = Keep::neither);
    Autopilot(Autopilot&&) noexcept;
    Autopilot& operator=(Autopilot&&) noexcept;
    ~Autopilot();

    /// Gives the inputs for the world's next tick. It is quick while the world is stepped with them; given
    /// any other world, it plans afresh.
    sim::Inputs next(const sim::World& world);

private:
    class Planner;
    std::unique_ptr<Planner> planner_;
};

}  // namespace starwake::bots
