#pragma once

#include <starwake/sim/input.hpp>

namespace starwake::sim {
inline constexpr Button away_button{4096};
}
