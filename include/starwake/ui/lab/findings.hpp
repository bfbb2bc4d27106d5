#pragma once
// This file runs the collision library's queries on the lab's experiment.

#include <optional>
#include <string>
#include <variant>

#include <starwake/ui/lab/experiment.hpp>
#include <starwake/ui/lab/terrain.hpp>

namespace starwake::ui::lab {

/// This is where walls were met, and the normal of their surface round that point.
struct Surface {
    Vec2 point;
    std::optional<Vec2> normal;
};

/// An Answer is what one call gave. The panel shows it, and a printed case checks it.
struct Answer {
    std::string name;
    std::string call;  ///< This is C++, in the names that a printed case declares.
    std::variant<bool, std::int64_t, Vec2, std::optional<Vec2>, std::optional<Fixed>, std::optional<Contact>,
                 std::optional<Impact>, Slide, Surface>
        value;
};

/// The surface normal of walls is taken over this radius.
inline constexpr Fixed surface_radius = 8;

/// Findings holds what the library says about an experiment.
struct Findings {
    std::vector<Answer> answers;

    // These are the answers that are drawn. What does not apply to the pairing is empty.
    bool starts_inside = false;
    std::optional<Vec2> closest;  ///< This is the point of the still box nearest to the moving centre.
    std::optional<Vec2> way_out;
    std::optional<Contact> touch;
    std::optional<Impact> impact;  ///< For a ray, this is the earlier of its two.
    std::optional<Impact> later_impact;
    std::optional<Slide> slid;
    std::optional<Surface> surface;
};

Findings examine(const Experiment& experiment, const Terrain& terrain);

/// Carves or fills the mask with a brush, and returns how many pixels changed.
std::int64_t paint_with(const Figure& brush, bool fills, Mask& mask, const PaintOptions& placing);

}  // namespace starwake::ui::lab
