#pragma once

#include <memory>

#include <starwake/content/content.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::bots {

/// Says which side of the field a bot is drawn to while the stage scrolls, and so which way it takes at a
/// fork.
enum class Keep : std::uint8_t { neither, left, right };

/// Says what a bot plays for. The last three are ways to cheat the score, which must not pay.
enum class Aim : std::uint8_t {
    survive,
    score,     ///< It grazes, skims, and draws its wake through the thickest fire.
    lean,      ///< It stays beside a wall whenever one goes by.
    milk,      ///< It plays for score, but holds its fire until a boss's phase is nearly out of time.
    time_out,  ///< It plays for score, but lets every phase that has a time limit run out.
};

struct Tactics {
    Aim aim = Aim::survive;
    Keep keep = Keep::neither;
    bool burns = true;  ///< A bot that aims to survive never burns, whatever this says.
};

/// Flies every player who has joined, with the buttons that a player has, and never bombs. It tries its moves
/// out on copies of the world, a few seconds ahead, and takes back those that lead to a hit.
class Autopilot {
public:
    /// The content must outlive the bot.
    explicit Autopilot(const Content& content, Tactics tactics = {});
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
