#pragma once
// This file runs the collision library's queries on the lab's experiment.

#include <optional>
#include <string>

#include <starwake/ui/lab/experiment.hpp>

namespace starwake::ui::lab {

/// Findings holds what the library says about an experiment. What does not apply to its pairing is empty.
struct Findings {
    // These describe where the moving shape starts.
    std::optional<bool> overlaps;
    std::optional<bool> touches;
    std::optional<Vec2> closest;  ///< This is the point of the still box nearest to the moving centre.
    std::optional<Vec2> way_out;
    std::optional<Fixed> depth;

    // These describe what happens along its motion.
    std::optional<Contact> contact;
    /// This is first_touch() of two boxes, whose `contact` is first_overlap().
    std::optional<Contact> graze;
    std::optional<Slide> slid;
};

Findings examine(const Experiment& experiment);

/// Returns a Catch2 case that builds the experiment, the walls that matter included, and checks the findings.
std::string as_test_case(const Experiment& experiment);

}  // namespace starwake::ui::lab
