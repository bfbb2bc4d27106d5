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
             "Each of these scores, times `pay`, gives a life."},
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
            {"skim_seconds", &Rules::fresh_skim_ticks, as::seconds(),
             "Skimming pays for this long at a stretch, and takes twice as long to recover; 0 is no limit."},
            {"waits", &Rules::chain_waits, as::boolean(),
             "The chain does not run down while there is nothing to shoot."},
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
            {"life_score", &Rules::life_score, as::whole(units::score),
             "Each life in hand at the end of a run pays this for each stage flown."},
            {"bomb_score", &Rules::bomb_score, as::whole(units::score),
             "Each bomb in hand pays this likewise."},
        }};
    return fields;
}

const Fields<WakeRules>& wake_fields() {
    constexpr Unit gain = units::between(0, 1'000'000), amount = units::between(1, 1'000'000);
    constexpr Unit shards = units::between(1, 10'000), share = units::between(0, 100, "%");
    static const Fields<WakeRules> fields{
        "wake",
        {
            {"shard", &WakeRules::shard, as::id<PickupId>(),
             "A bullet that crosses a wake becomes this. Without it, there is no wake."},
            {"shard_speed", &WakeRules::shard_speed, as::number(units::between(1, speed_limit, "px/tick")),
             "A shard speeds up to this on its way to the ship."},
            {"meter", &WakeRules::meter, as::whole(amount), "The meter holds this much."},
            {"least", &WakeRules::least, as::whole(amount), "A burn needs at least this much."},
            {"graze", &WakeRules::graze, as::whole(gain), "The meter gains this for each bullet grazed."},
            {"skim", &WakeRules::skim, as::whole(gain), "The meter gains this for each tick of skimming."},
            {"dig_pixels", &WakeRules::dig_pixels, as::whole(amount),
             "The meter gains 1 for this many pixels of rock dug."},
            {"seconds", &WakeRules::burn_ticks, as::period(), "A full meter burns for this long."},
            {"fade_ticks", &WakeRules::fade_ticks, as::whole(units::between(1, 500, "ticks")),
             "The wake stays for this long where it was laid."},
            {"tail", &WakeRules::tail, as::number(units::radius),
             "It is laid this far behind the ship's centre."},
            {"radius", &WakeRules::radius, as::number(units::between(1, 64, "px")),
             "It reaches this far to each side."},
            {"dig", &WakeRules::dig, as::number(units::radius),
             "It cuts the soft rock within this radius of where it is laid."},
            {"most", &WakeRules::max_multiplier, as::whole(units::level),
             "The highest multiplier with shards."},
            {"shards_per_step", &WakeRules::shards_per_step, as::whole(shards),
             "This many shards in a chain raise the multiplier by one."},
            {"rank", &WakeRules::rank, as::number(units::between(0, 0.4)),
             "The top rank adds this to the `$rank` of patterns, even past 1."},
            {"ranks", &WakeRules::rank_steps, as::whole(units::between(1, 16)), "The top rank."},
            {"shards_per_rank", &WakeRules::shards_per_rank, as::whole(shards),
             "This many shards raise the rank by one."},
            {"death_percent", &WakeRules::death_percent, as::whole(share),
             "A death takes this share of the rank."},
            {"bomb_percent", &WakeRules::bomb_percent, as::whole(share),
             "A bomb takes this share of the rank, and of what shards add to the multiplier."},
        }};
    return fields;
}

const Fields<BossRules>& boss_fields() {
    static const Fields<BossRules> fields{
        "bosses",
        {
            {"bonus_percent", &BossRules::bonus_percent, as::whole(units::percent),
             "A boss's phase that gives no `bonus` has this share of its `score` as one."},
            {"least_percent", &BossRules::least_percent, as::whole(units::between(0, 100, "%")),
             "A bonus falls to this share by the phase's time limit."},
            {"fall_seconds", &BossRules::fall_ticks, as::period(),
             "It falls for this long in a phase with no limit."},
            {"paid_seconds", &BossRules::paid_ticks, as::seconds(),
             "Once one phase or wave has held the clock for this long, the wake makes no shards, and nothing "
             "scores until it ends; 0 is no limit."},
            {"holds_chain", &BossRules::holds_chain, as::boolean(),
             "Hurting a boss or its parts holds the chain."},
            {"leaves", &BossRules::leaves, as::boolean(),
             "A boss whose last phase times out flies off with its parts, and does not explode."},
        }};
    return fields;
}

void finish_rules(const TomlTable& table, Rules& rules, LoadContext& context) {
    std::ranges::sort(rules.extra_life_scores);
    if (rules.wake.least > rules.wake.meter)
        table.error("wake", R"("least" is more than "meter", so no ship could ever burn)");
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
            {"pay", &Rules::pay_percent, as::by_difficulty(as::whole(units::between(1, 1000, "%"))),
             "Every score is scaled by this, on a stage with a `chain`."},
            {"lives", as::table(life_fields()), "Lives and continues."},
            {"power", as::table(power_fields()), "Power, bombs and pickups."},
            {"chain", as::table(chain_fields()), "The multiplier, grazing and skimming."},
            {"tally", as::table(tally_fields()), "The bonuses after a stage."},
            {"wake", &Rules::wake, as::table(wake_fields()), "The wake, its shards and the rank."},
            {"bosses", &Rules::bosses, as::table(boss_fields()), "The bonuses and time limits of bosses."},
        },
        {},
        finish_rules};
    return fields;
}

}  // namespace starwake::load
