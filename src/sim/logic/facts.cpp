// Gives the facts that pattern/facts.hpp names.

#include "logic.hpp"

namespace starwake::sim {
namespace {

using pattern::Number;

Number quotient(std::int64_t dividend, std::int64_t divisor) {
    return Number::scaled(dividend) / Number::scaled(divisor);
}

std::int64_t count_parts(const World& world, Key parent) {
    std::int64_t count = 0;
    for (const Slot slot : world.monsters.slots())
        count += parent && world.monsters[slot].mount.parent == parent;
    return count;
}

}  // namespace

Number read_fact(const World& world, const Content& content, const Subject& subject, pattern::NameKey key) {
    using pattern::name_key;
    const auto whole = [](std::int64_t value) { return Number::scaled(value); };
    const Player& one = world.players[0];
    const Player& two = world.players[1];
    const auto sum = [&](auto Player::*member) { return whole(std::int64_t{one.*member} + two.*member); };
    const auto tally = [&](auto Tally::*member) {
        return whole(std::int64_t{one.tally.*member} + two.tally.*member);
    };
    const Player& leader = one.chain >= two.chain ? one : two;
    switch (key) {
        // clang-format off
        case name_key("health"):     return quotient(subject.health, subject.full_health);
        case name_key("time"):       return quotient(subject.time, ticks_per_second);
        case name_key("age"):        return quotient(subject.age, ticks_per_second);
        case name_key("side"):       return whole(subject.mirrored ? -1 : 1);
        case name_key("phase"):      return whole(subject.phase + 1);
        case name_key("parts"):      return whole(count_parts(world, subject.key));
        case name_key("difficulty"): return whole(static_cast<int>(world.setup.difficulty));
        case name_key("stage"):      return whole(world.stage.number + 1);
        case name_key("scroll"):     return Number::scaled(world.stage.scroll, -Fixed::fraction_bits);
        case name_key("targets"):    return whole(world.stage.targets);
        case name_key("players"):    return sum(&Player::joined);
        case name_key("score"):      return sum(&Player::score);
        case name_key("lives"):      return sum(&Player::lives);
        case name_key("bombs"):      return sum(&Player::bombs);
        case name_key("power"):      return whole(std::max(one.power, two.power));
        case name_key("chain"):      return whole(leader.chain);
        case name_key("multiplier"): return whole(std::max(multiplier(one, content.rules), multiplier(two, content.rules)));
        case name_key("continues"):  return sum(&Player::continues_used);
        case name_key("hits"):       return tally(&Tally::hits);
        case name_key("bombs_used"): return sum(&Player::bombs_used) - whole(world.logic.earlier_bombs);
        case name_key("shot_down"):  return tally(&Tally::kills);
        case name_key("grazes"):     return tally(&Tally::grazes);
        case name_key("dug"):        return tally(&Tally::dug);
        case name_key("burns"):      return tally(&Tally::burns);
        case name_key("shards"):     return tally(&Tally::shards);
        case name_key("captures"):   return tally(&Tally::captures);
        default:                     return {};
            // clang-format on
    }
}

Number PatternFacts::fact(pattern::NameKey key) const {
    const bool owned = world.monsters.contains(owner);
    return read_fact(world, content, owned ? subject_of(world, owner.slot) : stage_subject(world), key);
}

}  // namespace starwake::sim
