#include <fmt/format.h>

#include "mods/layout.hpp"
#include "readers.hpp"

namespace starwake::load {
namespace {

/// Those that the key lists; without it, all that there are.
template <typename Definition>
std::vector<Id<Definition>> read_line_up(const TomlTable& table, std::string_view key,
                                         const Catalogue<Definition>& catalogue, LoadContext& context) {
    std::vector<Id<Definition>> ids = context.ids<Id<Definition>>(table, key);
    const std::optional<TomlValue> value = table.find(key);
    for (std::uint16_t i = 0; !value && i < catalogue.all.size(); ++i) ids.push_back({i});
    if (value ? value->items().empty() : ids.empty()) {
        table.error(key,
                    fmt::format("the game needs at least one {}", facts_of(kind_of(Id<Definition>{})).noun));
    }
    return ids;
}

/// The stage that the key names; without it, the one that has the key's name, if any.
StageId read_mode(const TomlTable& table, std::string_view key, LoadContext& context) {
    return table.has(key) ? context.id<StageId>(table, key) : context.lookup<StageId>(key);
}

std::vector<std::string> read_lines(const TomlTable& table, std::string_view key) {
    std::vector<std::string> lines;
    for (const TomlValue& line : read_list(table, key)) lines.push_back(words_of(line).value_or(""));
    return lines;
}

}  // namespace

void read_campaign(const TomlTable& table, Campaign& campaign, LoadContext& context) {
    campaign.stages = read_line_up(table, "stages", context.content().stages, context);
    campaign.ships = read_line_up(table, "ships", context.content().ships, context);
    campaign.classic = read_mode(table, "classic", context);
    campaign.endless = read_mode(table, "endless", context);
    campaign.ending = read_lines(table, "ending");
    campaign.credits = read_lines(table, "credits");
}

}  // namespace starwake::load
