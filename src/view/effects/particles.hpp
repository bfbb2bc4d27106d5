#pragma once

#include <starwake/gfx/canvas.hpp>
#include <starwake/sim/input.hpp>
#include <starwake/view/gfx_names.hpp>

#include <array>
#include <vector>

#include "puffs.hpp"

namespace starwake::view {

/// The kinds are listed in the order that they are drawn.
enum class ParticleKind : std::uint8_t { smoke, shard, fire, flash, flare, ring, spark, prize, number };

struct Particle {
    ParticleKind kind = ParticleKind::spark;
    Point position;
    Point velocity;
    float size = 1;  ///< This is a radius, or a spark's width.
    float life = 20;
    Colour colour = white;
    float age = 0;  ///< It waits, unseen, while this is negative.
    float drag = 0.9f;
    float angle = 0;
    std::int64_t value = 0;  ///< This is what a number shows, or the player that a prize flies to.
};

class Particles {
public:
    /// Small things give way first, so that there is always room for an explosion.
    static constexpr std::size_t limit = 2000;

    void add(const Particle& particle);
    void clear() { particles_.clear(); }
    std::size_t size() const { return particles_.size(); }

    void advance(const std::array<Point, sim::player_limit>& ships);
    /// `glare`, 0 to 1, dims the flashes.
    void draw(const Canvas& field, float lag, float glare);

private:
    void draw_one(const Canvas& field, const Particle& particle, float lag, float glare);

    std::vector<Particle> particles_;
    Puffs puffs_;
    OwnedImage shard_;
};

}  // namespace starwake::view
