#include <fmt/format.h>

#include <algorithm>

#include <starwake/content/endless.hpp>

#include "readers.hpp"
#include "wave_reader.hpp"

namespace starwake::load {
namespace {

constexpr Bounds sector_numbers{1, 10'000};

EndlessGroup read_endless_group(const TomlTable& table, LoadContext& context) {
    EndlessGroup group;
    group.from_sector = table.integer("from_sector", group.from_sector, sector_numbers);
    group.ticks = read_period(table, "seconds", group.ticks);
    group.arrivals = read_waves(table, {}, context);
    if (group.ticks < ticks_per_second / 2)
        table.error("seconds", "a group must last at least half a second");
    if (group.arrivals.size() > limits::group_arrivals) {
        table.error("wave",
                    fmt::format("this group is over the limit of {} monsters", limits::group_arrivals));
    }
    return group;
}

}  // namespace

std::shared_ptr<const EndlessRecipe> read_endless(const TomlTable& table, LoadContext& context) {
    EndlessRecipe recipe;
    const double seconds =
        table.number("sector_seconds", recipe.sector_ticks / double{ticks_per_second}, {10, 180});
    recipe.sector_ticks = (to_fixed(seconds) * ticks_per_second).ceil();
    recipe.ramp = table.integer("ramp", recipe.ramp, {2, sector_numbers.high});
    recipe.scroll_speed = read_ends(table, "scroll_speed", recipe.scroll_speed, [](const TomlValue& speed) {
        return speed.number({0, 600}) ? scroll_speed_of(speed) : std::nullopt;
    });
    recipe.passage = read_ends(table, "passage", recipe.passage, whole_within({120, field_width}));
    recipe.gate = read_ends(table, "gate", recipe.gate, whole_within({60, field_width}));
    recipe.spacing = read_ends(table, "spacing", recipe.spacing, whole_within({240, 20'000}));
    recipe.pace = read_ends(table, "pace", recipe.pace, whole_within({10, 1000}));
    recipe.extra_rank = read_ends(table, "extra_rank", recipe.extra_rank, fixed_within(bounds::fraction));
    recipe.toughness_step = table.integer("toughness_step", recipe.toughness_step, {0, 1000});
    recipe.boss_every = table.integer("boss_every", recipe.boss_every, sector_numbers);
    recipe.bosses = context.ids<MonsterId>(table, "bosses");
    recipe.themes = context.ids<StageId>(table, "themes");
    for (const TomlTable& group : read_tables(table, "group")) {
        recipe.groups.push_back(read_endless_group(group, context));
    }
    if (std::ranges::count(recipe.groups, 1, &EndlessGroup::from_sector) == 0) {
        table.error("group", "[endless] needs an [[endless.group]] that is used from sector 1");
    }
    return std::make_shared<const EndlessRecipe>(std::move(recipe));
}

}  // namespace starwake::load
