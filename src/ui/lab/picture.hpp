#pragma once
// This file draws the lab's experiment through a camera that pans and zooms.

#include <starwake/ui/lab/findings.hpp>
#include <starwake/view/layout.hpp>
#include <starwake/view/theme.hpp>

namespace starwake::ui::lab {

inline constexpr gfx::Colour moving_colour = view::theme::accent;
inline constexpr gfx::Colour still_colour = view::theme::laser;
inline constexpr gfx::Colour closest_colour = view::theme::gold;
inline constexpr gfx::Colour contact_colour = view::theme::hostile;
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

/// Draws the walls, the shapes, what was found, and the handles.
void draw_picture(const gfx::Canvas& picture, const Camera& camera, const Experiment& experiment,
                  Handle chosen, std::optional<Handle> pointed_at);

}  // namespace starwake::ui::lab
