#pragma once
// This file shapes a wave: its formation, and how many times that comes.

#include "piece.hpp"

namespace starwake::editor::placing {

enum class Formation : std::uint8_t { single, line, column, diagonal, vee, ring, block };
inline constexpr std::array formation_names{"Single", "Line", "Column", "Diagonal", "V", "Ring", "Block"};

/// Returns the offsets of a wave's members, of which there is at least one.
std::vector<Point> members_of(const Value& wave);
void set_members(Value& wave, const std::vector<Point>& members);
/// A wave that is pinned to the map has no gap, so it gets a step of `spacing` if it has none.
void set_count(Value& wave, int count, float spacing);
/// Does nothing to a wave that is pinned to the map.
void set_gap(Value& wave, float seconds);
/// Returns offsets that are `spacing` apart, and none of which is lower than the wave's own place.
std::vector<Point> members_in(Formation shape, int count, float spacing);
/// Returns how far apart monsters of this size look well.
float spacing_for(Figure monster);

}  // namespace starwake::editor::placing
