#pragma once

#include <starwake/content/content.hpp>

namespace starwake::load {

/// Returns false only if no part of the monster can ever be on the field. One that steers is given the
/// benefit of the doubt.
bool may_enter_field(const Arrival& arrival, bool stage_scrolls, const Content& content);

}  // namespace starwake::load
