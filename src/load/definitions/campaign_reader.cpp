#include <fmt/format.h>

#include <starwake/load/run_kind.hpp>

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
    if (!table.has("boss_rush")) campaign.boss_rush = context.lookup<StageId>("boss_rush");
    if (!table.has("caravan")) campaign.caravan = context.lookup<StageId>("caravan");
    if (table.has("missions")) return;
    for (const StageDef& stage : context.content().stages.all) {
        if (is_usual_mission_id(stage.id)) campaign.missions.push_back(context.lookup<StageId>(stage.id));
    }
}

const Fields<EpiloguePage>& epilogue_page_fields() {
    static const Fields<EpiloguePage> fields{
        "page",
        {
            {"picture", &EpiloguePage::picture, as::art(Kind::sprite), "It is shown at 16 by 9."},
            {"text", &EpiloguePage::text, as::words(), "Up to four lines, which stand under the picture."},
        }};
    return fields;
}

const Fields<Epilogue>& epilogue_fields() {
    static const Fields<Epilogue> fields{
        "endings",
        {
            {"ship", &Epilogue::ship, as::id<ShipId>(),
             "It is shown only if the first player flew this ship."},
            {"secret", &Epilogue::secret, as::boolean(),
             "It is shown only if the run ended in a secret stage."},
            {"music", &Epilogue::music, as::art(Kind::music), "It plays under the pages and the credits."},
            {"page", &Epilogue::pages, as::list(as::table(epilogue_page_fields())), "Its pages, in order."},
        }};
    return fields;
}

const Fields<ShipPortrait>& ship_portrait_fields() {
    static const Fields<ShipPortrait> fields{
        "portraits",
        {
            {"ship", &ShipPortrait::ship, as::id<ShipId>(), "Whose it is.", required("\"kestrel\"")},
            {"picture", &ShipPortrait::picture, as::art(Kind::sprite), "It is shown in a square.",
             required("\"hangar_kestrel\"")},
        }};
    return fields;
}

const Fields<MusicRoomTrack>& music_room_fields() {
    static const Fields<MusicRoomTrack> fields{
        "music_room",
        {
            {"music", &MusicRoomTrack::music, as::art(Kind::music), "The track.", required("\"title\"")},
            {"title", &MusicRoomTrack::title, as::words(), "Its name.", by_default("made from its ID")},
            {"note", &MusicRoomTrack::note, as::words(), "A line about it."},
        }};
    return fields;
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
            {"boss_rush", &Campaign::boss_rush, as::id<StageId>(), "The stage of Boss Rush.",
             by_default("the stage of that name")},
            {"caravan", &Campaign::caravan, as::id<StageId>(), "The stage of Caravan.",
             by_default("the stage of that name")},
            {"missions", &Campaign::missions, as::list(as::id<StageId>()),
             "The stages of Missions, in order.", by_default("those named `mission` and a number")},
            {"secret_stages", &Campaign::secret_stages, as::list(as::id<StageId>()),
             "Stages that a branch of the campaign leads to. The menus offer each once it has been reached, "
             "and "
             "to end a run in one is a true clear."},
            {"secret_condition", &Campaign::secret_condition, as::words(),
             "A sentence that tells players how to reach the secret stages."},
            {"portraits", &Campaign::portraits, as::list(as::table(ship_portrait_fields())),
             "Large pictures for the hangar. A ship with none is shown by its own sprite."},
            {"endings", &Campaign::endings, as::list(as::table(epilogue_fields())),
             "Illustrated endings. The first that fits the run is shown after the last stage."},
            {"ending", &Campaign::ending, as::list(as::words()),
             "Paragraphs that roll by before the credits, after the last stage."},
            {"credits", &Campaign::credits, as::list(as::words()),
             "The lines of the credits. One that starts with `# ` is a heading."},
            {"music_room", &Campaign::music_room, as::list(as::table(music_room_fields())),
             "The tracks of the music room."},
        },
        {},
        finish_campaign};
    return fields;
}

}  // namespace starwake::load
