#include <starwake/load/run_kind.hpp>

#include <algorithm>

#include <starwake/load/toml_node.hpp>

namespace starwake::load {
namespace {

TomlNode parse_carried(std::span<const NamedBytes> files, const std::string& name) {
    const auto file =
        std::ranges::find_if(files, [&](const NamedBytes& each) { return lowercase(each.name) == name; });
    Diagnostics ignored;
    return file == files.end() ? TomlNode{} : parse_toml(file->bytes, name, ignored).value_or(TomlNode{});
}

const TomlNode* find_child(const TomlNode& table, std::string_view key) {
    const auto child = std::ranges::find(table.children, key, &TomlNode::key);
    return child == table.children.end() ? nullptr : &*child;
}

}  // namespace

bool is_usual_mission_id(std::string_view id) {
    constexpr std::string_view stem = "mission";
    return id.starts_with(stem) && id.size() > stem.size() &&
           id.find_first_not_of("0123456789", stem.size()) == std::string_view::npos;
}

RunKind run_kind(std::span<const NamedBytes> files, std::span<const std::string> stages) {
    const TomlNode campaign = parse_carried(files, "campaign.toml");
    // Only a campaign has several stages, and one that has a single stage says so.
    if (stages.size() > 1 || find_child(campaign, "stages") != nullptr) return RunKind::campaign;
    const auto is_stage_of = [&](std::string_view mode) {
        const TomlNode* named = find_child(campaign, mode);
        return stages.front() == (named != nullptr ? std::string_view{named->text} : mode);
    };
    if (is_stage_of("classic")) return RunKind::classic;
    if (is_stage_of("boss_rush")) return RunKind::boss_rush;
    if (is_stage_of("caravan")) return RunKind::caravan;
    if (find_child(campaign, "missions") != nullptr || is_usual_mission_id(stages.front()))
        return RunKind::mission;
    const TomlNode stage = parse_carried(files, "stages/" + stages.front() + ".toml");
    return find_child(stage, "endless") != nullptr ? RunKind::endless : RunKind::single_stage;
}

}  // namespace starwake::load
