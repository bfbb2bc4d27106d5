#pragma once

#include <string>
#include <vector>

namespace starwake::platform {

/// Returns the codes of the languages that the user has told the system, such as "de_AT", the most wanted
/// first.
std::vector<std::string> system_languages();

}  // namespace starwake::platform
