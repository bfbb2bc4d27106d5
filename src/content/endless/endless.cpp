#include <starwake/content/endless.hpp>

#include <algorithm>

#include <starwake/content/content.hpp>
#include <starwake/content/mirror.hpp>

#include "canyon.hpp"

namespace starwake {
namespace {

constexpr Ticks opening_lull = 2 * ticks_per_second;
constexpr Ticks closing_lull = 4 * ticks_per_second;
constexpr std::int64_t toughness_limit = 1'000'000;

/// How far one sector lies along the recipe's ramp.
struct Ramp {
    std::int32_t done, whole;

    std::int32_t of(Range<std::int32_t> range) const {
        return range.low + static_cast<std::int32_t>((std::int64_t{range.high} - range.low) * done / whole);
    }
    Fixed of(Range<Fixed> range) const { return range.low + scaled(range.high - range.low, done, whole); }
};

/// Deals the groups that this sector has reached like a shuffled pack, so that none comes again before all
/// have.
void compose_waves(StageDef& sector, const EndlessRecipe& recipe, std::int32_t number, std::int32_t pace,
                   Rng& rng) {
    std::vector<const EndlessGroup*> pack;
    for (Ticks at = opening_lull; at < recipe.sector_ticks - closing_lull;) {
        if (pack.empty()) {
            for (const EndlessGroup& group : recipe.groups) {
                if (group.from_sector <= number) pack.push_back(&group);
            }
        }
        std::swap(pack[rng.between(0, static_cast<std::int32_t>(pack.size()) - 1)], pack.back());
        const bool mirrored = rng.between(0, 1) == 1;
        for (const Arrival& arrival : pack.back()->arrivals) {
            sector.arrivals.push_back(mirrored ? mirror_image(arrival) : arrival);
            sector.arrivals.back().at += at;
        }
        at += std::max(pack.back()->ticks * 100 / pace, ticks_per_second / 2);
        pack.pop_back();
    }
    std::erase_if(sector.arrivals, [&](const Arrival& arrival) { return arrival.at >= recipe.sector_ticks; });
    std::ranges::stable_sort(sector.arrivals, {}, &Arrival::at);
}

void add_boss(StageDef& sector, const Content& content, MonsterId boss) {
    const MonsterDef& kind = content.monsters[boss];
    const Fixed above = -scaled(kind.size.y, 1, 2);
    sector.notices.push_back(
        {.at = sector.ticks, .ticks = opening_lull, .text = kind.name, .style = NoticeStyle::warning});
    sector.arrivals.push_back(
        {.at = sector.ticks + opening_lull, .monster = boss, .y = {above, above}, .hold = true});
    sector.ticks += 2 * opening_lull;
}

void borrow_theme(StageDef& sector, const StageDef& theme) {
    sector.name = theme.name;
    sector.background = theme.background;
    sector.terrain = theme.terrain;
    sector.landmarks = theme.landmarks;
    sector.music = theme.music;
}

}  // namespace

StageDef build_sector(const Content& content, const StageDef& base, std::uint64_t seed, std::int32_t number) {
    const EndlessRecipe& recipe = *base.endless;
    const Ramp ramp{std::min(number, recipe.ramp) - 1, std::max(recipe.ramp - 1, 1)};
    Rng rng{seed ^ (static_cast<std::uint64_t>(number) << 40U)};

    StageDef sector = base;
    sector.ticks = recipe.sector_ticks;
    sector.scroll_speed = ramp.of(recipe.scroll_speed);
    sector.scroll_changes.clear();
    sector.extra_rank = ramp.of(recipe.extra_rank);
    sector.toughness = static_cast<std::int32_t>(
        std::min(base.toughness + std::int64_t{recipe.toughness_step} * (number - 1), toughness_limit));
    if (number > 1) sector.notices.clear();
    if (!recipe.themes.empty()) {
        borrow_theme(sector, content.stages[recipe.themes[(number - 1) % recipe.themes.size()]]);
    }

    const std::int64_t rows = field_height + scroll_at(sector, sector.ticks) / Fixed::one;
    const CanyonShape shape{static_cast<int>(std::min<std::int64_t>(rows, WallMask::max_height)),
                            ramp.of(recipe.passage), ramp.of(recipe.gate), ramp.of(recipe.spacing),
                            base.soft_rock};
    sector.walls = std::make_shared<const WallMask>(carve_canyon(shape, rng));
    sector.walls_repeat = false;

    compose_waves(sector, recipe, number, ramp.of(recipe.pace), rng);
    if (!recipe.bosses.empty() && number % recipe.boss_every == 0) {
        add_boss(sector, content, recipe.bosses[(number / recipe.boss_every - 1) % recipe.bosses.size()]);
    }
    return sector;
}

}  // namespace starwake
