#pragma once

#include "variables.hpp"

namespace starwake::load {

const TableInfo& trigger_keys();
const Fields<Medal>& medal_fields();

/// Reads the ID of a stage that a run may go on to.
Codec<StageId> branch_stage();

/// These read the table's `[variables]` and `[[trigger]]`s. A monster's phases are known by now.
void read_stage_logic(const TomlTable& table, StageDef& stage, LoadContext& context);
void read_monster_logic(const TomlTable& table, MonsterDef& monster, LoadContext& context);

}  // namespace starwake::load
