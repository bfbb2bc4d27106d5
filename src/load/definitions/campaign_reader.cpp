#include <fmt/format.h>

#include "mods/file_kinds.hpp"
#include "readers.hpp"

namespace starwake::load {
namespace {

/// Without the key, the list is all that there are. It may not be empty.
template <typename Definition>
void finish_line_up(const TomlTable& table, std::string_view key, const Catalogue<Definition>& catalogue,
                    std::vector<Id<Definition>>& ids) {
    const std::optional<TomlValue> value = table.find(key);
    for (std::uint16_t i = 0; !value && i < catalogue.all.size(); ++i) ids.push_back({i});
    if (value ? value->items().empty() : ids.empty()) {
        table.error(key,
                    fmt::format("the game needs at least one {}", facts_of(kind_of(Id<Definition>{})).noun));
    }
}

void finish_campaign(const TomlTable& table, Campaign& campaign, LoadContext& context) {
    finish_line_up(table, "stages", context.content().stages, campaign.stages);
    finish_line_up(table, "ships", context.content().ships, campaign.ships);
    if (!table.has("classic")) campaign.classic = context.lookup<StageId>("classic");
    if (!table.has("endless")) campaign.endless = context.lookup<StageId>("endless");
}

}  // namespace

const Fields<Campaign>& campaign_fields() {
    static const Fields<Campaign> fields{
        "campaign",
        {
            {"stages", &Campaign::stages, as::list(as::id<StageId>()), "The stages of Arcade mode, in order.",
             by_default("all, in order of ID")},
            {"ships", &Campaign::ships, as::list(as::id<ShipId>()),
             "The ships to choose from. The first is the default.", by_default("all, in order of ID")},
            {"classic", &Campaign::classic, as::id<StageId>(), "The stage of Classic mode.",
             by_default("the stage of that name")},
            {"endless", &Campaign::endless, as::id<StageId>(), "The stage of Endless mode.",
             by_default("the stage of that name")},
            {"ending", &Campaign::ending, as::list(as::text()),
             "The paragraphs that are shown after the last stage."},
            {"credits", &Campaign::credits, as::list(as::text()),
             "The lines of the credits. One that starts with `# ` is a heading."},
        },
        {},
        finish_campaign};
    return fields;
}

}  // namespace starwake::load
