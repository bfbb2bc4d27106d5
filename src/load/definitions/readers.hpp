#pragma once
// Each kind of file has a field table and a reader. A reader fills in a definition whose `id` is set, and
// runs to its end whatever faults it meets. The kinds are listed so that each may look into the definitions
// of those above it.

#include <starwake/load/manifest.hpp>

#include "fields/codecs.hpp"
#include "load_context.hpp"

namespace starwake::load {

class WallImages;

const Fields<BulletDef>& bullet_fields();
const Fields<Rules>& rules_fields();
void read_pattern_file(const File& file, PatternDef& pattern, LoadContext& context);
const TableInfo& path_keys();
void read_path(const TomlTable& table, PathDef& path, LoadContext& context);
const Fields<PickupDef>& pickup_fields();
const Fields<ShipDef>& ship_fields();
const Fields<MonsterDef>& monster_fields();
void read_monster(const TomlTable& table, MonsterDef& monster, WallImages& images, LoadContext& context);
const Fields<StageDef>& stage_fields();
void read_stage(const TomlTable& table, StageDef& stage, WallImages& images, LoadContext& context);
const Fields<Campaign>& campaign_fields();
const Fields<Manifest>& manifest_fields();

// The groups of keys below are shared by several kinds, or are large enough for a file of their own.

const Fields<Look>& look_fields();
/// `owner` is the ID of the default sprite.
Look read_look(const TomlTable& table, const std::string& owner, LoadContext& context);
/// Reports and clears an inset that leaves less than 1 px of the size.
void check_inset(const TomlTable& table, Vec2 size, Vec2& inset);

/// Reads a part of the field.
Codec<Box> area_edges();

const TableInfo& movement_keys();
/// Returns none if the table has no `path`, `[[move]]` or `velocity`.
PathId read_movement(const TomlTable& table, LoadContext& context);

const TableInfo& gun_keys();
/// These keys of a gun may also stand directly in a monster or a phase.
const Fields<Gun>& plain_gun_fields();
/// Reads the table's own plain gun and its `[[gun]]`s.
std::vector<Gun> read_guns(const TomlTable& table, LoadContext& context);

/// Returns the bullet for a pattern that names none. If there is no such bullet, it reports on the key's
/// line.
BulletId default_bullet(const TomlTable& table, std::string_view key, LoadContext& context);

/// Reads a ship's `[[weapon]]`s, and adds their twins.
Codec<std::vector<Weapon>> weapon_list();
/// Reads the name of a set of weapons, in any letter case.
Codec<WeaponSet> weapon_set();

const Fields<Background>& background_fields();
const Fields<TerrainLook>& terrain_fields();
const Fields<TerrainChanges>& terrain_changes_fields();
const Fields<CutIn>& cut_in_fields();
const Fields<Landmark>& landmark_fields();
const Fields<Notice>& notice_fields();
const Fields<EndlessRecipe>& endless_fields();

}  // namespace starwake::load
