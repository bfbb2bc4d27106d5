#include "sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <starwake/load/loader.hpp>
#include <starwake/load/run_kind.hpp>

#include "file_kinds.hpp"
#include "walls/mask_file.hpp"

namespace starwake::load {
namespace {

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        const bool special = c == '"' || c == '\\' || c == 0x7F || static_cast<unsigned char>(c) < ' ';
        quoted += special ? fmt::format("\\u{:04X}", static_cast<int>(c)) : std::string{c};
    }
    return quoted + '"';
}

/// The real campaign would draw in every stage. This one has only the default ship, and what run_kind()
/// could not tell without it.
NamedBytes campaign_for_run(std::span<const StageId> stages, const Content& content) {
    const Campaign& campaign = content.campaign;
    std::string text;
    // The first ship needs no naming, and may have a file name that is not UTF-8, which TOML cannot hold.
    if (const ShipId ship = campaign.ships.front(); ship.index != 0)
        text = fmt::format("ships = [{}]\n", toml_string(content.ships[ship].id));
    if (stages.size() == 1 && stages.front()) {
        const std::string& id = content.stages[stages.front()].id;
        if (std::ranges::equal(stages, campaign.stages))
            text += fmt::format("stages = [{}]\n", toml_string(id));
        for (const auto& [key, stage] : {std::pair{"classic", campaign.classic},
                                         {"boss_rush", campaign.boss_rush},
                                         {"caravan", campaign.caravan}}) {
            if (stages.front() == stage && id != key) text += fmt::format("{} = {}\n", key, toml_string(id));
        }
        if (std::ranges::count(campaign.missions, stages.front()) > 0 && !is_usual_mission_id(id))
            text += fmt::format("missions = [{}]\n", toml_string(id));
    }
    return {"campaign.toml", text};
}

/// Returns the walls of a stage that has been loaded with them, whatever form of file they came from.
NamedBytes mask_file_of(const std::string& id, const Source& walls) {
    return {fmt::format("{}{}{}", is_carried_image(id) ? "" : "stages/", id, mask_extension),
            walls.painted.mask
                ? encode_mask_file(*walls.painted.mask, {walls.painted.width, walls.painted.height})
                : *walls.mask_file};
}

}  // namespace

std::map<SourceKey, const Source*> Sources::closure(std::vector<SourceKey> pending, Reach reach) const {
    std::map<SourceKey, const Source*> needed;
    while (!pending.empty()) {
        const auto found = files.find(pending.back());
        pending.pop_back();
        if (found == files.end() || !needed.emplace(found->first, &found->second).second) continue;
        for (const SourceKey& used : found->second.uses) {
            if (reach == Reach::all || used.first != Kind::stage) pending.push_back(used);
        }
    }
    return needed;
}

std::set<std::string> Sources::with_branches(const std::vector<std::string>& stages) const {
    std::set<std::string> names;
    std::vector<SourceKey> roots;
    roots.reserve(stages.size());
    for (const std::string& stage : stages)
        roots.emplace_back(Kind::stage, *names.insert(lowercase(stage)).first);
    for (const auto& [key, source] : closure(roots, Reach::all))
        names.insert(source->logic.branches.begin(), source->logic.branches.end());
    return names;
}

std::map<SourceKey, const Source*> Sources::needed_by_run(const std::vector<std::string>& stages,
                                                          std::vector<SourceKey> ships) const {
    std::vector<SourceKey> pending = std::move(ships);
    pending.emplace_back(Kind::settings, "rules");
    for (const std::string& stage : with_branches(stages)) {
        const SourceKey key{Kind::stage, stage};
        if (!files.contains(key)) continue;
        pending.push_back(key);
        pending.emplace_back(Kind::walls, files.at(key).walls);
    }
    return closure(std::move(pending), Reach::all);
}

bool Sources::any_logic(const std::string& stage, bool (*test)(const LogicSource&)) const {
    return std::ranges::any_of(closure({{Kind::stage, stage}}, Reach::one_stage),
                               [&](const auto& entry) { return test(entry.second->logic); });
}

std::vector<NamedBytes> Loaded::files_for_run(std::span<const StageId> stages,
                                              std::span<const ShipId> ships) const {
    const std::string& default_ship = content->ships[content->campaign.ships.front()].id;
    std::vector<SourceKey> flown{{Kind::ship, default_ship}};
    for (const ShipId ship : ships) {
        if (ship) flown.emplace_back(Kind::ship, content->ships[ship].id);
    }
    std::vector<std::string> listed;
    for (const StageId stage : stages) {
        if (stage) listed.push_back(content->stages[stage].id);
    }

    std::vector<NamedBytes> files{campaign_for_run(stages, *content)};
    for (const auto& [key, source] : sources->needed_by_run(listed, std::move(flown))) {
        files.push_back(key.first == Kind::walls ? mask_file_of(key.second, *source)
                                                 : NamedBytes{source->name, *source->bytes});
    }
    return files;
}

std::set<std::string> Loaded::art_missing_from(const Files& files, Kind kind) const {
    std::set<std::string> missing;
    for (const auto& [key, source] : sources->files) {
        for (const auto& [art_kind, id] : source.art) {
            if (art_kind == kind && files.find(kind, id) == nullptr) missing.insert(id);
        }
    }
    return missing;
}

std::span<const Arrival> Loaded::wave_arrivals(const std::string& stage, std::size_t wave) const {
    const auto found = sources->files.find({Kind::stage, stage});
    if (found == sources->files.end() || wave >= found->second.wave_arrivals.size()) return {};
    return found->second.wave_arrivals[wave];
}

std::vector<NamedBytes> Loaded::all_files() const {
    std::vector<NamedBytes> files;
    for (const auto& [key, source] : sources->files) {
        if (key.first != Kind::walls) {
            files.push_back({source.name, *source.bytes});
        } else if (source.mask_file || source.painted.mask) {
            files.push_back(mask_file_of(key.second, source));
        }
    }
    return files;
}

}  // namespace starwake::load
