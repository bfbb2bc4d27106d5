// This platformer plays itself: over a hill of pixels, up steps and a ramp, across a pit on a ferry, and up
// through a one-way ledge to the flag. It prints each thing that it stands on, and fails if it does not
// arrive.

#include <array>
#include <iostream>

#include <starwake/collision.hpp>

using namespace starwake;

namespace {

enum Part : std::uint8_t { hill, low_step, high_step, ramp, ferry, far_bank, ledge };
constexpr std::array part_names{"hill", "low step", "high step", "ramp", "ferry", "far bank", "ledge"};

struct Buttons {
    bool right = false, jump = false;
};

/// The player waits for the ferry at the end of the ramp, rides it, and jumps under the ledge.
Buttons buttons_for(Fixed x, Fixed ferry_x) {
    if (x < 470) return {.right = true};
    if (x < 625) return {.right = x < ferry_x && ferry_x < x + 50};
    return {.right = x < 720 && (x > 660 || ferry_x > 620), .jump = x >= 720};
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    Mask ground{400, 240};
    ground.fill(Box{{200, 220}, {200, 20}});
    ground.fill(Circle{{130, 290}, 120});

    std::array<Obstacle, part_names.size()> level{
        {{PlacedMask{&ground, {0, 0}}},
         {Box{{310, 198}, {40, 2}}},
         {Box{{325, 194}, {25, 2}}},
         {Polygon{{350, 192}, {392, 150}, {480, 150}, {480, 240}, {350, 240}}},
         {Box{{510, 154}, {30, 4}}, {1, 0}},
         {Box{{720, 195}, {80, 45}}},
         {Box{{720, 110}, {30, 2}}, {}, true}}};
    const Circle flag{{720, 95}, 4};
    Capsule player{{20, 150}, {20, 160}, 6};
    Vec2 velocity;
    std::optional<std::size_t> last_floor;

    for (int tick = 0; tick != 3600; ++tick) {
        const Move move = move_and_slide(player, velocity, level, {.step_height = 4});
        player = moved(player, move.travel);
        if (move.crushed || player.to.y > 300) break;

        auto& deck = std::get<Shape>(level[ferry].form);
        deck = moved(deck, level[ferry].motion);
        const Fixed ferry_x = bounds(deck).centre.x;
        if (ferry_x == 510 || ferry_x == 640) level[ferry].motion = -level[ferry].motion;

        const Buttons buttons = buttons_for(player.to.x, ferry_x);
        if (move.floor || move.sides.has(Side::top)) velocity.y = 0;
        velocity = {buttons.right ? 2 : 0, move.floor && buttons.jump ? -7 : velocity.y + Fixed::ratio(1, 2)};

        if (!move.floor || move.floor->index == last_floor) continue;
        last_floor = move.floor->index;
        std::cout << "tick " << tick << ": on the " << part_names.at(move.floor->index) << " at "
                  << move.floor->point << '\n';
        if (touches(player, flag)) return 0;
    }
    std::cout << "The player did not reach the flag, and is at " << player << ".\n";
    return 1;
}
