#pragma once

#include <span>
#include <string>

#include <starwake/load/files.hpp>

namespace starwake::load {

enum class RunKind : std::uint8_t { campaign, classic, endless, boss_rush, caravan, mission, single_stage };

/// Tells whether the ID is "mission" and a number, which makes a stage a mission unless the campaign lists
/// others.
bool is_usual_mission_id(std::string_view id);

/// Returns what a run of these stages is, by the files that it carries. It reads two files at most, and takes
/// one that is corrupt for empty.
RunKind run_kind(std::span<const NamedBytes> files, std::span<const std::string> stages);

}  // namespace starwake::load
