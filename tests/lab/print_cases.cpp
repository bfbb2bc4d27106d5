// This program works every mode of the lab, and writes what P would print to the file that it is given.

#include <fstream>

#include <starwake/ui/lab/experiment.hpp>

#include "lab_user.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using input::Scancode;

namespace {

/// Returns the sample cave near the top of an image that has to be scrolled.
WallMask tall_cave() {
    const WallMask sample = ui::lab::sample_walls();
    WallMask tall{sample.width(), 40000};
    for (int y = 0; y < sample.height(); ++y) {
        for (int x = 0; x < sample.width(); ++x) tall.set_span(y + 100, x, x + 1, sample.at(x, y));
    }
    return tall;
}

void print_mode(ui::lab::Mode& mode, std::size_t index, const std::function<void()>& print) {
    test::LabUser user{mode};
    test::RandomShapes random{index, 60, 1};
    const auto pairing =
        static_cast<ui::lab::Pairing>(std::min<std::size_t>(index, ui::lab::pairing_count - 1));
    const ui::lab::Experiment opening = ui::lab::opening_experiment(pairing);
    print();
    // Every pair of kinds comes up where there is a choice of both.
    const int rounds = pairing == ui::lab::Pairing::any_two ? 25 : 5;
    for (int round = 0; round < rounds; ++round) {
        user.press(Scancode::m);
        if (round % 5 == 0 || pairing == ui::lab::Pairing::ray) user.press(Scancode::s);
        user.press(Scancode::down, true);
        user.hold({Scancode::right}, 40);
        if (pairing == ui::lab::Pairing::brush)
            user.drag({440, 350}, Vec2{440, 350} + random.vec(), round % 2 == 1);
        print();
    }
    for (const Vec2 to : {Vec2{340, 300}, Vec2{470, 370}, Vec2{-3000, 4000}}) {
        mode.reset();
        user.drag(opening.moving.position(), to);
        print();
    }
}

}  // namespace

// An exception is a failure of the build, and ending the program says so.
int main(int /*count*/, char** arguments) {  // NOLINT(bugprone-exception-escape)
    std::ofstream file{arguments[1]};
    int number = 0;
    ui::lab::Terrain terrain{ui::lab::sample_walls()}, tall{tall_cave()};
    std::size_t index = 0;
    for (const auto& mode : ui::lab::lab_modes(terrain))
        print_mode(*mode, index++, [&] { file << as_test_case(*mode, ++number); });
    tall.scroll(39200);
    tall.toggle_fence();
    for (const auto& mode : ui::lab::lab_modes(tall)) {
        if (mode->uses_walls()) file << as_test_case(*mode, ++number);
    }
    return file.flush() ? 0 : 1;
}
