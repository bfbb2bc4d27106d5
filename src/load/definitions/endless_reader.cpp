#include <fmt/format.h>

#include <algorithm>

#include <starwake/content/endless.hpp>

#include "readers.hpp"
#include "wave_reader.hpp"

namespace starwake::load {
namespace {

constexpr double last_sector = 10'000;

void finish_group(const TomlTable& table, EndlessGroup& group, LoadContext& context) {
    group.arrivals = read_waves(table, {}, context);
    if (group.ticks < ticks_per_second / 2)
        table.error("seconds", "a group must last at least half a second");
    if (group.arrivals.size() > limits::group_arrivals) {
        table.error("wave",
                    fmt::format("this group is over the limit of {} monsters", limits::group_arrivals));
    }
}

const Fields<EndlessGroup>& group_fields() {
    static const Fields<EndlessGroup> fields{
        "group",
        {
            {"from_sector", &EndlessGroup::from_sector, as::whole(units::between(1, last_sector)),
             "The first sector in which it may come."},
            {"seconds", &EndlessGroup::ticks, as::period(),
             "The time until the next group at a pace of 100. It is at least 0.5."},
            {"wave", as::tables(wave_keys(), limits::waves),
             "Its waves, timed from the group's start, with no `map` or `every`."},
        },
        {},
        finish_group};
    return fields;
}

/// Rounds up to a tick.
Codec<Ticks> sector_length() {
    return as::converted<Ticks>(
        as::number(units::between(10, 180, "s")),
        [](const Fixed& time) { return (time * ticks_per_second).ceil(); },
        [](const Ticks& ticks) { return Fixed::ratio(ticks, ticks_per_second); });
}

Codec<Range<std::int32_t>> ramped(double low, double high, std::string_view unit) {
    return as::pair(as::whole(units::between(low, high, unit)), "[first, last]");
}

void finish_endless(const TomlTable& table, EndlessRecipe& recipe, LoadContext& /*context*/) {
    if (std::ranges::count(recipe.groups, 1, &EndlessGroup::from_sector) == 0) {
        table.error("group", "[endless] needs an [[endless.group]] that is used from sector 1");
    }
}

}  // namespace

const Fields<EndlessRecipe>& endless_fields() {
    static const Fields<EndlessRecipe> fields{
        "endless",
        {
            {"sector_seconds", &EndlessRecipe::sector_ticks, sector_length(), "The length of a sector."},
            {"ramp", &EndlessRecipe::ramp, as::whole(units::between(2, last_sector)),
             "The sector in which each pair reaches its last value."},
            {"scroll_speed", &EndlessRecipe::scroll_speed,
             as::pair(as::scroll_speed(units::between(0, 600, "px/s")), "[first, last]"),
             "The speed of the scroll."},
            {"passage", &EndlessRecipe::passage, ramped(120, field_width, "px"),
             "The room between the canyon's sides."},
            {"gate", &EndlessRecipe::gate, ramped(60, field_width, "px"),
             "The opening in a fence, and beside an island."},
            {"spacing", &EndlessRecipe::spacing, ramped(240, 20'000, "px"),
             "The distance from one fence or island to the next."},
            {"pace", &EndlessRecipe::pace, ramped(10, 1000, "%"), "How quickly groups follow each other."},
            {"extra_rank", &EndlessRecipe::extra_rank, as::pair(as::number(units::fraction), "[first, last]"),
             "Added to the `$rank` of patterns."},
            {"toughness_step", &EndlessRecipe::toughness_step, as::whole(units::between(0, 1000, "%")),
             "The health that is added in every sector, without end."},
            {"boss_every", &EndlessRecipe::boss_every, as::whole(units::between(1, last_sector)),
             "A boss comes once in this many sectors."},
            {"bosses", &EndlessRecipe::bosses, as::list(as::id<MonsterId>()), "These are met in turn."},
            {"themes", &EndlessRecipe::themes, as::list(as::id<StageId>()),
             "The scenery and music of these stages are borrowed in turn."},
            {"group", &EndlessRecipe::groups, as::list(as::table(group_fields())),
             "Each is a few seconds of waves.", by_default("one is *needed* from sector 1")},
        },
        {},
        finish_endless};
    return fields;
}

}  // namespace starwake::load
