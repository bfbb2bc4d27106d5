#include <starwake/input/controls.hpp>

#include "support/catch.hpp"

#include <random>

namespace starwake::input {

TEST_CASE("every control's name leads back to it") {
    for (int code = 1; code < key_count; ++code) {
        const Control key{static_cast<Scancode>(code)};
        REQUIRE(control_named(control_name(key)) == key);
    }
    for (int code = 0; code < pad_button_count; ++code) {
        const Control button{static_cast<PadButton>(code)};
        REQUIRE(control_named(control_name(button)) == button);
    }
    CHECK(control_name(Scancode::up) == "Up");
    CHECK(control_name(Scancode::keypad_enter) == "Keypad Enter");
    CHECK(control_named("left SHIFT") == Control{Scancode::left_shift});
    CHECK_FALSE(control_named("Any key"));
}

TEST_CASE("binding another action's only key swaps the two") {
    Bindings bindings = Bindings::defaults();
    const auto loser = bindings.bind(BindingSet::keyboard, Action::fire, Scancode::x);
    CHECK(loser == Bindings::Use{BindingSet::keyboard, Action::bomb});
    CHECK(bindings.of(BindingSet::keyboard, Action::fire) ==
          std::vector<Control>{Scancode::x, Scancode::space});
    CHECK(bindings.of(BindingSet::keyboard, Action::bomb) == std::vector<Control>{Scancode::z});
}

TEST_CASE("no run of rebinding leaves an action without a key, or a key with two actions") {
    Bindings bindings = Bindings::defaults();
    std::mt19937 random{7};
    for (int step = 0; step < 500; ++step) {
        const auto set = static_cast<BindingSet>(random() % 2);
        const auto action = static_cast<Action>(random() % action_count);
        const Control key{static_cast<Scancode>(4 + random() % 26)};
        bindings.bind(set, action, key);
        REQUIRE(bindings.of(set, action).front() == key);
        std::ptrdiff_t uses = 0;
        bool all_bound = true;
        for (const auto& actions : bindings.table) {
            for (const std::vector<Control>& controls : actions) {
                uses += std::ranges::count(controls, key);
                all_bound = all_bound && !controls.empty();
            }
        }
        REQUIRE(uses == 1);
        REQUIRE(all_bound);
    }
}

TEST_CASE("hotkeys and another device's controls cannot be bound") {
    CHECK(can_bind(BindingSet::keyboard, Scancode::q));
    CHECK_FALSE(can_bind(BindingSet::keyboard, Scancode::f12));
    CHECK_FALSE(can_bind(BindingSet::keyboard, PadButton::south));
    CHECK_FALSE(can_bind(BindingSet::pad, Scancode::q));
}

}  // namespace starwake::input
