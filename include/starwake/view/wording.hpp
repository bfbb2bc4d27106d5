#pragma once
// The names that both the HUD and the menus show.

#include <starwake/content/monster.hpp>
#include <starwake/language/tr.hpp>

namespace starwake::view {

/// Turns an ID into a name: "outer_drift" is "Outer drift".
std::string titled(std::string_view id);
std::string difficulty_title(Difficulty difficulty);
/// A monster with no name goes by its ID in English, and is just an enemy in any other language.
std::string monster_name(const MonsterDef& monster);

}  // namespace starwake::view
