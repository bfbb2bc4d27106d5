#include <algorithm>

#include "readers.hpp"

namespace starwake::load {
namespace {

void read_life_rules(const TomlTable& table, Rules& rules) {
    rules.spare_lives = read_by_difficulty(table, "spare", rules.spare_lives, whole_within(bounds::stock));
    for (const TomlValue& score : read_list(table, "extra_at")) {
        rules.extra_life_scores.push_back(score.integer({1, bounds::score.high}).value_or(1));
    }
    std::ranges::sort(rules.extra_life_scores);
    rules.continues = table.integer("continues", rules.continues, bounds::stock);
    rules.rescue_ticks = table.integer("rescue_ticks", rules.rescue_ticks, bounds::ticks);
    rules.respawn_ticks = table.integer("respawn_ticks", rules.respawn_ticks, bounds::period_ticks);
    rules.safety = read_time(table, "safety", rules.safety);
}

void read_power_rules(const TomlTable& table, Rules& rules) {
    rules.max_power = table.integer("most", rules.max_power, bounds::level);
    rules.death_cost = table.integer("death_cost", rules.death_cost, bounds::stock);
    rules.max_bombs = table.integer("most_bombs", rules.max_bombs, bounds::stock);
    rules.surplus_score = table.integer("surplus_score", rules.surplus_score, bounds::score);
    rules.focus_ticks = table.integer("focus_ticks", rules.focus_ticks, bounds::period_ticks);
    rules.magnet_range = table.fixed("magnet_range", rules.magnet_range, bounds::distance);
    rules.magnet_speed = table.fixed("magnet_speed", rules.magnet_speed, bounds::speed);
}

void read_chain_rules(const TomlTable& table, Rules& rules) {
    constexpr Bounds charge{0, 1'000'000};
    rules.max_multiplier = table.integer("most", rules.max_multiplier, bounds::level);
    rules.kills_per_step = table.integer("kills_per_step", rules.kills_per_step, {1, 10'000});
    rules.chain_ticks = read_period(table, "seconds", rules.chain_ticks);
    rules.graze_range = table.fixed("graze_range", rules.graze_range, bounds::distance);
    rules.skim_range = table.fixed("skim_range", rules.skim_range, bounds::distance);
    rules.graze_score = table.integer("graze_score", rules.graze_score, bounds::score);
    rules.skim_score = table.integer("skim_score", rules.skim_score, bounds::score);
    rules.cancel_score = table.integer("cancel_score", rules.cancel_score, bounds::score);
    rules.graze_charge = table.integer("graze_charge", rules.graze_charge, charge);
    rules.skim_charge = table.integer("skim_charge", rules.skim_charge, charge);
    rules.bomb_charge = table.integer("bomb_charge", rules.bomb_charge, {1, charge.high});
}

void read_tally_rules(const TomlTable& table, Rules& rules) {
    rules.tally_ticks = read_period(table, "seconds", rules.tally_ticks);
    rules.untouched_percent = table.integer("untouched_percent", rules.untouched_percent, bounds::percent);
    rules.kills_percent = table.integer("kills_percent", rules.kills_percent, bounds::percent);
}

}  // namespace

void read_rules(const TomlTable& table, Rules& rules, LoadContext& context) {
    rules.rank = read_by_difficulty(table, "rank", rules.rank, fixed_within(bounds::fraction));
    if (const auto bullet = context.id<BulletId>(table, "bullet")) rules.bullet = bullet;
    if (rules.bullet && context.content().bullets[rules.bullet].laser) {
        table.error("bullet", "the default bullet is fired by patterns, so it cannot be a laser");
    }
    if (const std::optional<TomlTable> lives = table.table("lives")) read_life_rules(*lives, rules);
    if (const std::optional<TomlTable> power = table.table("power")) read_power_rules(*power, rules);
    if (const std::optional<TomlTable> chain = table.table("chain")) read_chain_rules(*chain, rules);
    if (const std::optional<TomlTable> tally = table.table("tally")) read_tally_rules(*tally, rules);
}

}  // namespace starwake::load
