#pragma once

#include <starwake/gfx/canvas.hpp>
#include <starwake/view/gfx_names.hpp>

#include <map>
#include <optional>

namespace starwake::view {

/// This draws ragged clouds, for fire and smoke. Each is painted at a ladder of sizes, as they are wanted,
/// because showing pixels as they are costs far less than stretching them.
class Puffs {
public:
    /// `variant` is any number, and picks a shape.
    void draw(const Canvas& canvas, Point centre, float radius, int variant, Colour colour, Blend blend);
    /// Call it once in each frame. It lets go of the great clouds that a boss has left.
    void age();

private:
    struct Puff {
        OwnedImage image;
        std::optional<int> idle_frames;  ///< Only a puff that is seldom wanted counts these.
    };

    std::map<std::pair<int, int>, Puff> puffs_;
};

}  // namespace starwake::view
