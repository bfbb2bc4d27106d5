#include <starwake/load/run_kind.hpp>

#include <algorithm>

#include "toml/toml_node.hpp"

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

RunKind run_kind(std::span<const NamedBytes> files, std::span<const std::string> stages) {
    const TomlNode campaign = parse_carried(files, "campaign.toml");
    // Only a campaign has several stages, and one that has a single stage says so.
    if (stages.size() > 1 || find_child(campaign, "stages") != nullptr) return RunKind::campaign;
    const TomlNode* classic = find_child(campaign, "classic");
    if (stages.front() == (classic != nullptr ? classic->text : "classic")) return RunKind::classic;
    const TomlNode stage = parse_carried(files, "stages/" + stages.front() + ".toml");
    return find_child(stage, "endless") != nullptr ? RunKind::endless : RunKind::single_stage;
}

}  // namespace starwake::load
