#pragma once
// The rules that differ between releases. A replay plays under the version that it was recorded with, and
// only this file compares versions.

#include <cstdint>

namespace starwake::sim {

/// The rules of releases 1.0.0 to 1.1.1.
inline constexpr std::int32_t first_rules_version = 1;
/// Every new run has this version. A fix that can change a run raises it.
inline constexpr std::int32_t newest_rules_version = 2;

}  // namespace starwake::sim
