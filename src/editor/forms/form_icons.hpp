#pragma once

#include "gui/icons.hpp"

namespace starwake::editor::forms::marks {

inline constexpr Icon more{"d 12 5 2 d 12 12 2 d 12 19 2"};
inline constexpr Icon pencil{"p 16 4 20 8 9 19 4 20 5 15"};
inline constexpr Icon stop{"f 6 6 18 6 18 18 6 18"};
inline constexpr Icon route{"l 5 4 6 10 12 12 18 14 19 20 d 5 4 2 d 19 20 2"};
inline constexpr Icon note{"l 10 17 10 5 19 3 19 15 d 7 17 3 d 16 15 3"};
inline constexpr Icon speaker{"p 3 9 8 9 13 5 13 19 8 15 3 15 l 17 8 19 12 17 16"};
inline constexpr Icon page{"p 5 3 19 3 19 21 5 21 l 9 9 15 9 l 9 14 15 14"};
inline constexpr Icon inward{"l 12 3 12 15 l 7 10 12 15 17 10 l 4 20 20 20"};

}  // namespace starwake::editor::forms::marks
