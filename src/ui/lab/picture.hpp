#pragma once

#include <starwake/ui/lab/findings.hpp>
#include <starwake/view/layout.hpp>
#include <starwake/view/theme.hpp>

namespace starwake::ui::lab {

inline constexpr view::Colour moving_colour = view::theme::accent;
inline constexpr view::Colour still_colour = view::theme::laser;
inline constexpr view::Colour closest_colour = view::theme::gold;
inline constexpr view::Colour contact_colour = view::theme::hostile;
inline constexpr view::Colour free_colour = view::theme::pickup;

/// Which part of the field shows in the picture, whose own units are the field's at a zoom of 1.
struct Camera {
    view::Point corner;
    float zoom = 1;

    view::Point to_picture(view::Point field) const { return (field - corner) * zoom; }
    view::Point to_picture(Vec2 field) const { return to_picture(view::to_point(field)); }
    Vec2 to_field(view::Point picture) const;

    /// Keeps what is under `picture` where it is.
    void zoom_by(float factor, view::Point picture);
    void pan_by(view::Point picture);
};

/// The walls, the shapes, what was found, and the handles.
void draw_picture(const view::Canvas& picture, const Camera& camera, const Scene& scene, Handle chosen,
                  std::optional<Handle> pointed_at);

}  // namespace starwake::ui::lab
