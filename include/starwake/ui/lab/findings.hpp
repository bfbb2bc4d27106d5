#pragma once

#include <optional>
#include <string>

#include <starwake/ui/lab/experiment.hpp>

namespace starwake::ui::lab {

/// What the library says about a scene. What does not apply to its pairing is empty.
struct Findings {
    // Where the moving shape starts.
    std::optional<bool> overlaps;
    std::optional<bool> touches;
    std::optional<Vec2> closest;  ///< on the still box, to the moving centre
    std::optional<Vec2> way_out;
    std::optional<Fixed> depth;

    // Along its motion.
    std::optional<Contact> contact;
    std::optional<Contact> graze;  ///< first_touch() of two boxes, whose `contact` is first_overlap()
    std::optional<Slide> slid;
};

Findings examine(const Experiment& experiment);

/// A Catch2 case that builds the scene, the walls that matter included, and checks the findings.
std::string as_test_case(const Experiment& experiment);

}  // namespace starwake::ui::lab
