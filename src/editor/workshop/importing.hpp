#pragma once

#include "frame/workbench.hpp"

namespace starwake::editor {

/// Makes a monster that is drawn with the sprite, in its shape, and opens it.
void make_monster_of(Workbench& bench, const FileId& sprite);

}  // namespace starwake::editor
