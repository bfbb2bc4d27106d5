#pragma once

#include <starwake/content/content.hpp>
#include <starwake/gfx/canvas.hpp>
#include <starwake/sim/events.hpp>
#include <starwake/sim/world.hpp>
#include <starwake/view/gfx_names.hpp>

#include <optional>
#include <vector>

namespace starwake::view {

/// A KillerMark is what a death review points out.
struct KillerMark {
    sim::Event hit;  ///< This is the ship_hit event.
    /// This holds killer_position() in each of the ticks before the hit, oldest first.
    std::vector<Vec2> path;
};

/// Returns where the bullet or monster of a ship_hit event is, if it is in this world.
std::optional<Vec2> killer_position(const sim::World& world, const sim::Event& hit);

/// Dims the field in a picture that RunView drew on the same canvas, and marks the killer, its path and both
/// hitboxes. In a world that the killer has left, it is marked at the end of its path.
void draw_killer_mark(const Canvas& window, const sim::World& world, const Content& content,
                      const KillerMark& mark, float fraction = 1);

}  // namespace starwake::view
