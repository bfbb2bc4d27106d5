#include <starwake/sim/scoring.hpp>

namespace starwake::sim {

Fixed earned_rank(const World& world, const Rules& rules) {
    std::int32_t highest = 0;
    for (const Player& player : world.players) {
        if (player.lives > 0) highest = std::max(highest, rank_of(player, rules));
    }
    return scaled(rules.wake.rank, highest, rules.wake.rank_steps);
}

std::int64_t pay_for(const World& world, const Content& content, std::int64_t points) {
    if (!has_multiplier(stage_of(world, content))) return points;
    return points * content.rules.pay_percent[world.setup.difficulty] / 100;
}

std::optional<std::int64_t> next_extra_life(const World& world, const Content& content,
                                            const Player& player) {
    const std::vector<std::int32_t>& scores = content.rules.extra_life_scores;
    const auto next = static_cast<std::size_t>(player.extra_lives_won);
    if (!has_extra_lives(stage_of(world, content)) || next == scores.size()) return std::nullopt;
    return pay_for(world, content, scores[next]);
}

std::int32_t full_bonus(const World& world, const Content& content, const Monster& monster) {
    constexpr std::int64_t bonus_limit = 1'000'000'000;
    const MonsterDef& kind = content.monsters[monster.kind];
    const Phase& phase = kind.phases[monster.phase];
    if (phase.bonus) return *phase.bonus;
    if (!kind.is_boss() || !has_multiplier(stage_of(world, content))) return 0;
    return static_cast<std::int32_t>(
        std::min(std::int64_t{phase.score} * content.rules.bosses.bonus_percent / 100, bonus_limit));
}

std::int32_t bonus_left(const World& world, const Content& content, const Monster& monster) {
    const BossRules& rules = content.rules.bosses;
    const Phase& phase = content.monsters[monster.kind].phases[monster.phase];
    const std::int64_t full = full_bonus(world, content, monster);
    const Ticks fall = phase.time_limit > 0 ? std::max(phase.time_limit - phase.guard, 1) : rules.fall_ticks;
    const Ticks fallen = std::clamp(monster.phase_ticks - phase.guard, 0, fall);
    return static_cast<std::int32_t>(full - full * (100 - rules.least_percent) / 100 * fallen / fall);
}

}  // namespace starwake::sim
