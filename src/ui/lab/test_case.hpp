#pragma once
// This file writes the lab's scenes as the statements of a Catch2 case.

#include <starwake/ui/lab/findings.hpp>

namespace starwake::ui::lab {

std::string as_code(Fixed value);
std::string as_code(Vec2 v);
std::string as_code(const Shape& shape);

/// Declares `walls` and `solid`, with only the pixels in and next to `area`.
std::string walls_declaration(const Terrain& terrain, Box area);

std::string checks_of(const std::vector<Answer>& answers);

/// Builds the experiment, the walls that matter included, and checks the findings.
std::string statements_for(const Experiment& experiment, const Terrain& terrain);

}  // namespace starwake::ui::lab
