#include "sources.hpp"

#include <fmt/format.h>

#include <starwake/load/loader.hpp>

namespace starwake::load {
namespace {

/// The real campaign would draw in every stage. All that a run takes from it is the default ship.
NamedBytes campaign_with_default_ship(ShipId ship, const Content& content) {
    // The first of all needs no naming, and may have a file name that is not UTF-8, which TOML cannot hold.
    if (ship.index == 0) return {"campaign.toml", ""};
    std::string quoted;
    for (const char c : content.ships[ship].id) {
        const bool special = c == '"' || c == '\\' || c == 0x7F || (c >= 0 && c < ' ');
        quoted += special ? fmt::format("\\u{:04X}", static_cast<int>(c)) : std::string{c};
    }
    return {"campaign.toml", fmt::format("ships = [\"{}\"]\n", quoted)};
}

}  // namespace

std::vector<NamedBytes> Loaded::files_for_run(std::span<const StageId> stages,
                                              std::span<const ShipId> ships) const {
    const std::string& default_ship = content->ships[content->campaign.ships.front()].id;
    std::vector<SourceKey> pending{{Kind::settings, "rules"}, {Kind::ship, default_ship}};
    for (const ShipId ship : ships) {
        if (ship) pending.emplace_back(Kind::ship, content->ships[ship].id);
    }
    for (const StageId stage : stages) {
        if (!stage) continue;
        const SourceKey key{Kind::stage, content->stages[stage].id};
        pending.push_back(key);
        pending.emplace_back(Kind::walls, sources->files.at(key).walls);
    }

    std::map<SourceKey, const Source*> needed;
    while (!pending.empty()) {
        const auto found = sources->files.find(pending.back());
        pending.pop_back();
        if (found == sources->files.end() || !needed.emplace(found->first, &found->second).second) continue;
        pending.insert(pending.end(), found->second.uses.begin(), found->second.uses.end());
    }

    std::vector<NamedBytes> files{campaign_with_default_ship(content->campaign.ships.front(), *content)};
    for (const auto& [key, source] : needed) files.push_back({source->name, *source->bytes});
    return files;
}

}  // namespace starwake::load
