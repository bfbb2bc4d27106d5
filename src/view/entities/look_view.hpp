#pragma once
// This file draws a Look: the sprite with its glow, flames and ornaments.

#include <starwake/content/look.hpp>
#include <starwake/gfx/canvas.hpp>
#include <starwake/view/gfx_names.hpp>

namespace starwake::view {

struct Pose {
    Point centre;
    Size size;
    float angle = 0;
    bool mirrored = false;
    double age = 0;  ///< This is in ticks.
    float whiten = 0;
    float scale = 1;
    bool is_scenery = false;  ///< No frame waits for its sprites: one that is late fades in.

    /// Returns where a point of the unturned, unmirrored figure is.
    Point locate(Point offset) const;
};

/// Returns the frame of a look's animation; empty if it has no sprite.
std::string_view frame_of(const starwake::Look& look, double age);

void draw_halo(const Canvas& canvas, const starwake::Look& look, const Pose& pose, Colour colour);
/// Draws the sprite's outline filled with one colour.
void draw_silhouette(const Canvas& canvas, const starwake::Look& look, const Pose& pose, Colour colour);
/// Draws the sprite between the ornaments that are below and above it.
void draw_look(const Canvas& canvas, const starwake::Look& look, const Pose& pose);
/// Draws a flame with its root at `root`, pointing down when `angle` is 0. White leaves the sprite's own
/// colours.
void draw_flame(const Canvas& canvas, Point root, float angle, float scale, Colour colour);

void preload_look(const Canvas& canvas, const starwake::Look& look, Size size);

}  // namespace starwake::view
