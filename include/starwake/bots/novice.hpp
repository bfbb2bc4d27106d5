#pragma once

#include <cstdint>
#include <memory>

#include <starwake/content/content.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::bots {

/// This bot has limits like a beginner's, for comparing stages. It acts a quarter of a second after it looks,
/// minds only a few threats, takes them to fly straight, misjudges them, and lets go of keys early or late.
class Novice {
public:
    /// The content must outlive the bot.
    Novice(const Content& content, std::uint64_t seed);
    Novice(Novice&&) noexcept;
    Novice& operator=(Novice&&) noexcept;
    ~Novice();

    /// Gives the inputs of every player who has joined, for the world's next tick. Call it once a tick.
    sim::Inputs next(const sim::World& world);

private:
    struct Players;
    std::unique_ptr<Players> state_;
};

}  // namespace starwake::bots
