#pragma once
// This file draws the lab's scenes through a camera that pans and zooms.

#include <starwake/ui/lab/terrain.hpp>
#include <starwake/view/layout.hpp>
#include <starwake/view/theme.hpp>

namespace starwake::ui::lab {

inline constexpr gfx::Colour moving_colour = view::theme::accent;
inline constexpr gfx::Colour still_colour = view::theme::laser;
inline constexpr gfx::Colour closest_colour = view::theme::fire;
inline constexpr gfx::Colour contact_colour = view::theme::hostile;
inline constexpr gfx::Colour normal_colour = view::theme::gold;
inline constexpr gfx::Colour surface_colour = gfx::white;
inline constexpr gfx::Colour free_colour = view::theme::pickup;

/// This says which part of the field shows in the picture, whose own units are the field's at a zoom of 1.
struct Camera {
    gfx::Point corner;
    float zoom = 1;

    gfx::Point to_picture(gfx::Point field) const { return (field - corner) * zoom; }
    gfx::Point to_picture(Vec2 field) const { return to_picture(view::to_point(field)); }
    Vec2 to_field(gfx::Point picture) const;

    /// Keeps what is under `picture` where it is.
    void zoom_by(float factor, gfx::Point picture);
    void pan_by(gfx::Point picture);
};

/// A Painter draws things of the field into the picture. Lines and marks keep their size at any zoom.
class Painter {
public:
    Painter(const gfx::Canvas& canvas, const Camera& camera) : canvas_{canvas}, camera_{camera} {}

    /// Walls that play no part are faint.
    void walls(const Terrain& terrain, bool in_play) const;
    void grid() const;

    /// `fill` is the opacity of its inside.
    void shape(const Shape& shape, gfx::Colour colour, float fill) const;
    void side(Box box, Side side, gfx::Colour colour) const;
    void arrow(Vec2 from, Vec2 to, gfx::Colour colour) const;
    /// Draws a unit vector, and the surface that it stands on.
    void normal(Vec2 at, Vec2 direction, gfx::Colour colour) const;
    void link(Vec2 from, Vec2 to, gfx::Colour colour) const;
    void dot(Vec2 at, gfx::Colour colour) const;
    void handle(Vec2 at, gfx::Colour colour, bool chosen, bool pointed_at) const;
    void label(Vec2 at, std::string_view text, gfx::Colour colour) const;

private:
    void arrow(gfx::Point from, gfx::Point tip, float head, gfx::Colour colour) const;

    const gfx::Canvas& canvas_;
    const Camera& camera_;
};

}  // namespace starwake::ui::lab
