#pragma once

#include <starwake/view/canvas.hpp>

#include <map>

namespace starwake::view {

/// Ragged clouds, for fire and smoke. Each is painted at a ladder of sizes, as they are wanted, because
/// showing pixels as they are costs far less than stretching them.
class Puffs {
public:
    /// `variant` is any number, and picks a shape.
    void draw(const Canvas& canvas, Point centre, float radius, int variant, Colour colour, Blend blend);

private:
    std::map<std::pair<int, int>, OwnedImage> images_;
};

}  // namespace starwake::view
