#pragma once
// One reader for each kind of definition. A reader fills in a definition whose `id` is set, and runs to its
// end whatever faults it meets. They are listed so that each may look into the definitions read by those
// above it.

#include "load_context.hpp"

namespace starwake::load {

class WallImages;

void read_bullet(const TomlTable& table, BulletDef& bullet, LoadContext& context);
void read_rules(const TomlTable& table, Rules& rules, LoadContext& context);
/// Reads them all, since they share a limit.
void read_patterns(LoadContext& context, Limits held_to);
void read_path(const TomlTable& table, PathDef& path);
void read_pickup(const TomlTable& table, PickupDef& pickup, LoadContext& context);
void read_ship(const TomlTable& table, ShipDef& ship, LoadContext& context);
void read_monster(const TomlTable& table, MonsterDef& monster, LoadContext& context);
void read_stage(const TomlTable& table, StageDef& stage, WallImages& images, LoadContext& context);
void read_campaign(const TomlTable& table, Campaign& campaign, LoadContext& context);

// Pieces that several readers share.

/// `owner` is the ID of the default sprite.
Look read_look(const TomlTable& table, const std::string& owner, const LoadContext& context);

/// From `path`, `[[move]]` or `velocity`; none if the table has none of them.
PathId read_movement(const TomlTable& table, LoadContext& context);

/// From `[[gun]]`, and from `pattern` and `bullet`.
std::vector<Gun> read_guns(const TomlTable& table, LoadContext& context);

/// For a pattern that names no bullet. Reports on the key's line if there is none.
BulletId default_bullet(const TomlTable& table, std::string_view key, LoadContext& context);

/// `[background]`, `[terrain]`, `[[landmark]]` and `[[notice]]`.
void read_scenery(const TomlTable& table, StageDef& stage, const LoadContext& context);

std::shared_ptr<const EndlessRecipe> read_endless(const TomlTable& table, LoadContext& context);

}  // namespace starwake::load
