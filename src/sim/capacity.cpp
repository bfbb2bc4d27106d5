#include <starwake/sim/capacity.hpp>

namespace starwake::sim {

std::vector<std::string> overflows(const World& world) {
    std::vector<std::string> sentences;
    const auto note = [&](std::uint64_t refused, const char* things, std::uint32_t limit,
                          const char* advice) {
        if (refused == 0) return;
        sentences.push_back(std::to_string(refused) + " of the " + things +
                            " never appeared, because the limit of " + std::to_string(limit) +
                            " at once was reached; " + advice);
    };
    note(world.monsters.refused(), "monsters", pool_limit,
         "launch or split off fewer, or give them a way to leave the field; at most 1024 may carry walls");
    note(world.shots.refused(), "shots", pool_limit, "give every shot a speed that takes it off the field");
    note(world.pickups.refused(), "pickups", pool_limit, "drop fewer, or let them fall faster");
    if (world.bullets.refused() > 0) {
        sentences.push_back(std::to_string(world.bullets.refused()) +
                            " of the bullets never appeared, because the stage's limit was reached; fire "
                            "fewer, or raise \"max_bullets\"; at most 4096 may be curved lasers");
    }
    if (world.crowded_ticks > 0) {
        sentences.push_back(
            "the waves had to wait, because the limit of " + std::to_string(wave_room) +
            " monsters at once was reached; send fewer, or give them a way to leave the field");
    }
    if (world.run_logic.stopped_ticks > 0) {
        sentences.push_back(
            "logic was cut short in " + std::to_string(world.run_logic.stopped_ticks) +
            " ticks, by its limit on steps, patterns or dialogues; look for triggers that set "
            "each other off, or fire them less often");
    }
    return sentences;
}

}  // namespace starwake::sim
