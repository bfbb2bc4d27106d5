#include <algorithm>

#include "logic/variables.hpp"
#include "readers.hpp"

namespace starwake::load {
namespace {

const Fields<Rules>& life_fields() {
    static const Fields<Rules> fields{
        "lives",
        {
            {"spare", &Rules::spare_lives, as::by_difficulty(as::whole(units::stock)),
             "Lives beyond the ship's own."},
            {"extra_at", &Rules::extra_life_scores,
             as::list(as::whole(units::between(1, units::score.range.high))),
             "Each of these scores gives a life."},
            {"continues", &Rules::continues, as::whole(units::stock), "How often a run may be continued."},
            {"rescue_ticks", &Rules::rescue_ticks, as::whole(units::ticks),
             "A bomb this soon after a hit saves the ship."},
            {"respawn_ticks", &Rules::respawn_ticks, as::whole(units::period_ticks),
             "The wait before a lost ship comes back."},
            {"safety", &Rules::safety, as::seconds(), "The ship is safe for this long after it comes back."},
            {"most_shields", &Rules::max_shields, as::whole(units::stock),
             "The most shields that a ship can hold."},
            {"shield_safety", &Rules::shield_safety, as::period(),
             "The ship is safe for this long after a shield breaks."},
        }};
    return fields;
}

const Fields<Rules>& power_fields() {
    static const Fields<Rules> fields{
        "power",
        {
            {"most", &Rules::max_power, as::whole(units::level), "The highest level of power."},
            {"death_cost", &Rules::death_cost, as::whole(units::stock),
             "The levels that are lost with a life."},
            {"most_bombs", &Rules::max_bombs, as::whole(units::stock),
             "The most bombs that a ship can hold."},
            {"surplus_score", &Rules::surplus_score, as::whole(units::score),
             "The score for power or a bomb that the ship has no room for."},
            {"focus_ticks", &Rules::focus_ticks, as::whole(units::period_ticks),
             "Weapons take this long to swing between their two positions."},
            {"magnet_range", &Rules::magnet_range, as::number(units::distance),
             "Pickups this near to the hull drift in."},
            {"magnet_speed", &Rules::magnet_speed, as::number(units::speed),
             "Pickups drift in at this speed."},
        }};
    return fields;
}

const Fields<Rules>& chain_fields() {
    static const Fields<Rules> fields{
        "chain",
        {
            {"most", &Rules::max_multiplier, as::whole(units::level), "The highest multiplier."},
            {"kills_per_step", &Rules::kills_per_step, as::whole(units::between(1, 10'000)),
             "This many kills raise the multiplier by one."},
            {"seconds", &Rules::chain_ticks, as::period(), "The chain lapses after this long."},
            {"graze_range", &Rules::graze_range, as::number(units::distance),
             "A bullet this near to the core's edge is grazed."},
            {"skim_range", &Rules::skim_range, as::number(units::distance),
             "A wall this near to the hull is skimmed."},
            {"graze_score", &Rules::graze_score, as::whole(units::score),
             "The score for each bullet grazed."},
            {"skim_score", &Rules::skim_score, as::whole(units::score),
             "The score for each tick of skimming."},
            {"cancel_score", &Rules::cancel_score, as::whole(units::score),
             "The score for each bullet left when a boss's phase is beaten."},
            {"graze_charge", &Rules::graze_charge, as::whole(units::between(0, 1'000'000)),
             "The charge for each bullet grazed."},
            {"skim_charge", &Rules::skim_charge, as::whole(units::between(0, 1'000'000)),
             "The charge for each tick of skimming."},
            {"bomb_charge", &Rules::bomb_charge, as::whole(units::between(1, 1'000'000)),
             "The charge that makes a bomb."},
        }};
    return fields;
}

const Fields<Rules>& tally_fields() {
    static const Fields<Rules> fields{
        "tally",
        {
            {"seconds", &Rules::tally_ticks, as::period(), "The time between two stages."},
            {"untouched_percent", &Rules::untouched_percent, as::whole(units::percent),
             "This share of the stage's `bonus` is added for never being hit."},
            {"kills_percent", &Rules::kills_percent, as::whole(units::percent),
             "This share of the stage's `bonus` is added, times the share of monsters shot down."},
        }};
    return fields;
}

void finish_rules(const TomlTable& table, Rules& rules, LoadContext& context) {
    std::ranges::sort(rules.extra_life_scores);
    if (rules.bullet && context.content().bullets[rules.bullet].is_laser()) {
        table.error("bullet", "the default bullet is fired by patterns, so it cannot be a laser");
    }
}

}  // namespace

const Fields<Rules>& rules_fields() {
    static const Fields<Rules> fields{
        "rules",
        {
            {"rank", &Rules::rank, as::by_difficulty(as::number(units::fraction)),
             "The `$rank` of patterns."},
            {"bullet", &Rules::bullet, as::id<BulletId>(), "Fired by patterns and guns that name no bullet.",
             by_default("`\"orb\"`")},
            {"variables", &Rules::variables, as::variables(), "These variables last for the whole run."},
            {"lives", as::table(life_fields()), "Lives and continues."},
            {"power", as::table(power_fields()), "Power, bombs and pickups."},
            {"chain", as::table(chain_fields()), "The multiplier, grazing and skimming."},
            {"tally", as::table(tally_fields()), "The bonuses after a stage."},
        },
        {},
        finish_rules};
    return fields;
}

}  // namespace starwake::load
