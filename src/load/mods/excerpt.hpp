#pragma once
// An excerpt is the part of a whole load that a run can use, so that the run does not pay for the rest.

#include <starwake/content/content.hpp>

#include "sources.hpp"

namespace starwake::load {

/// Copies the rules, the ships, these stages and all that they need. A stage's ID may be in any letter case.
Sources excerpt_of(const Sources& whole, const std::vector<std::string>& stages);

/// Copies the definitions whose files are in `kept`. Every other one has its ID and nothing else.
Content excerpt_of(const Content& whole, const Sources& kept);

}  // namespace starwake::load
