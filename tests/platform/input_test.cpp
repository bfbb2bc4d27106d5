#include "input/input_devices.hpp"

#include "fixtures.hpp"
#include "virtual_pad.hpp"

#include <cmath>

namespace starwake::platform {
namespace {

using namespace std::chrono_literals;
using input::Action, input::Scancode, input::MenuAction, input::PadButton;
using test::VirtualPad;
using Menu = std::vector<MenuAction>;

struct Desk {
    test::FakeClock clock;
    InputDevices input{clock};

    static void key(Scancode key, bool down, bool repeat = false) {
        SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                .repeat = repeat,
                                .keysym = {.scancode = static_cast<SDL_Scancode>(key)}}};
        SDL_PushEvent(&event);
    }
    static void tap(Scancode tapped) {
        key(tapped, true);
        key(tapped, false);
    }

    input::Controls poll(Nanoseconds after = 16ms) {
        clock.time += after;
        input.begin();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) input.handle(event);
        return input.end();
    }

    std::unique_ptr<VirtualPad> plug_in() {
        auto pad = std::make_unique<VirtualPad>();
        poll();
        return pad;
    }

    /// Returns which players are doing this in the next tick: "1", "2", "12" or "".
    std::string doing(Action action) {
        poll();
        const std::string first = input.take_tick(0).holds(action) ? "1" : "";
        return first + (input.take_tick(1).holds(action) ? "2" : "");
    }
};

}  // namespace

TEST_CASE_METHOD(Desk, "a tap shorter than a tick counts once, however many polls come first") {
    tap(Scancode::x);
    poll();
    poll();
    CHECK(doing(Action::bomb) == "1");
    CHECK(doing(Action::bomb).empty());
}

TEST_CASE_METHOD(Desk,
                 "an action is held until the last of its keys is let go, and key repeat plays no part") {
    key(Scancode::left, true);
    key(Scancode::a, true);
    key(Scancode::left, false);
    CHECK(doing(Action::left) == "1");
    CHECK(doing(Action::left) == "1");
    key(Scancode::a, false);
    key(Scancode::d, true, true);
    const input::Controls controls = poll();
    CHECK(controls.players[0] == input::PlayerControls{});
    CHECK(controls.menu.empty());
    CHECK(controls.pressed_or_repeated(Scancode::d));
}

TEST_CASE_METHOD(Desk, "a held direction repeats in menus after a delay, and never in a burst") {
    key(Scancode::down, true);
    CHECK(poll().menu == Menu{MenuAction::down});
    CHECK(poll(300ms).menu.empty());
    CHECK(poll(100ms).menu == Menu{MenuAction::down});
    CHECK(poll(10s).menu == Menu{MenuAction::down});
    key(Scancode::down, false);
    key(Scancode::enter, true);
    CHECK(poll(1s).menu == Menu{MenuAction::confirm});
    CHECK(poll(1s).menu.empty());
}

TEST_CASE_METHOD(Desk, "no rebinding locks a player out of the menus, or leaves a key stuck") {
    input::Bindings bindings = input::Bindings::defaults();
    key(Scancode::j, true);
    poll();
    bindings.bind(input::BindingSet::keyboard, Action::focus, Scancode::j);
    bindings.bind(input::BindingSet::keyboard, Action::bomb, Scancode::enter);
    input.set_bindings(bindings);
    key(Scancode::j, false);
    tap(Scancode::enter);
    tap(Scancode::escape);
    tap(Scancode::z);
    const input::Controls controls = poll();
    CHECK(controls.menu ==
          Menu{MenuAction::confirm, MenuAction::back, MenuAction::pause, MenuAction::confirm});
    CHECK(controls.held.empty());
}

TEST_CASE_METHOD(Desk, "a pad plugged in at any time works in menus, by cross and by stick") {
    poll();
    const auto pad = plug_in();
    pad->set(PadButton::south, true);
    const input::Controls controls = poll();
    CHECK(controls.menu == Menu{MenuAction::confirm});
    CHECK(controls.device == input::Device::pad);
    CHECK(controls.label(PadButton::south) == "A");
    pad->set(PadButton::left, true);
    CHECK(poll().menu == Menu{MenuAction::left});
    pad->move(SDL_CONTROLLER_AXIS_LEFTY, 21'000);
    CHECK(poll().menu == Menu{MenuAction::down});
    for (const int wobble : {18'000, 21'000, 0}) {
        pad->move(SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(wobble));
        CHECK(poll().menu.empty());
    }
}

TEST_CASE_METHOD(Desk, "a resting stick moves nothing, and a pushed one is never longer than 1") {
    const auto pad = plug_in();
    const auto steering = [&](Sint16 x, Sint16 y) {
        pad->move(SDL_CONTROLLER_AXIS_LEFTX, x);
        pad->move(SDL_CONTROLLER_AXIS_LEFTY, y);
        return poll().players[0].stick;
    };
    input.set_dead_zone(GENERATE(0.0f, 0.2f));
    CHECK(steering(3000, -3000) == gfx::Point{});
    CHECK(steering(-3000, 3000) == gfx::Point{});
    CHECK(poll().device == input::Device::keyboard);
    CHECK(std::abs(steering(19'000, 0).x - 0.5f) < 0.05f);
    const gfx::Point corner = steering(-32'768, 32'767);
    CHECK(std::abs(std::hypot(corner.x, corner.y) - 1) < 1e-5f);
}

TEST_CASE_METHOD(Desk, "a trigger is a button") {
    const auto pad = plug_in();
    CHECK(doing(Action::fire).empty());
    pad->move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    CHECK(doing(Action::fire) == "1");
    pad->move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    CHECK(doing(Action::fire).empty());
}

TEST_CASE_METHOD(Desk, "removing the first of two pads leaves the second with its player") {
    auto first = plug_in();
    const auto second = plug_in();
    first->set(PadButton::south, true);
    poll();
    input.set_players(2);
    second->set(PadButton::east, true);
    CHECK(doing(Action::fire) == "1");
    CHECK(doing(Action::bomb) == "2");

    first.reset();
    CHECK(poll().pad_lost);
    CHECK(doing(Action::fire).empty());
    CHECK(doing(Action::bomb) == "2");
    tap(Scancode::z);
    CHECK(doing(Action::fire) == "1");

    first = plug_in();
    first->set(PadButton::up, true);
    CHECK(doing(Action::up) == "1");
}

TEST_CASE_METHOD(Desk, "two players share a keyboard, and each keeps their own taps") {
    key(Scancode::n, true);
    CHECK(poll().join);
    CHECK(doing(Action::fire).empty());
    input.set_players(2);
    CHECK(doing(Action::fire) == "2");
    tap(Scancode::left);
    tap(Scancode::j);
    CHECK(doing(Action::left) == "12");
    CHECK(doing(Action::left).empty());
}

TEST_CASE_METHOD(Desk, "fire on a second device joins only while the first is flying") {
    const auto pad = plug_in();
    key(Scancode::z, true);
    doing(Action::fire);
    SECTION("a second person") {
        pad->set(PadButton::south, true);
        CHECK(poll().join);
        input.set_players(2);
        CHECK(poll().binding_sets == std::array{input::BindingSet::keyboard, input::BindingSet::pad});
    }
    SECTION("the same person, changing device") {
        key(Scancode::z, false);
        poll(1s);
        pad->set(PadButton::south, true);
        CHECK_FALSE(poll().join);
        CHECK(doing(Action::fire) == "1");
        input.set_players(2);
        CHECK(poll().binding_sets == std::array{input::BindingSet::pad, input::BindingSet::keyboard});
    }
}

TEST_CASE_METHOD(Desk, "only the pad in a player's hands rumbles") {
    const auto idle = plug_in();
    const auto used = plug_in();
    input.rumble(0, 1, 100ms);
    CHECK(used->shaking == 0);
    used->set(PadButton::south, true);
    poll();
    input.rumble(0, 1, 100ms);
    CHECK(used->shaking == 65'535);
    CHECK(idle->shaking == 0);
}

TEST_CASE_METHOD(Desk,
                 "a plain joystick works in menus and in play, by hat or by axes, until it is unplugged") {
    std::optional<VirtualPad> stick{std::in_place, SDL_JOYSTICK_TYPE_ARCADE_STICK, 12};
    REQUIRE_FALSE(SDL_IsGameController(0));
    CHECK(poll().pads == 1);
    stick->point_hat(SDL_HAT_DOWN);
    CHECK(poll().menu == Menu{MenuAction::down});
    stick->point_hat(SDL_HAT_LEFTDOWN);
    CHECK(doing(Action::left) + doing(Action::down) == "11");
    stick->point_hat(SDL_HAT_CENTERED);
    CHECK(doing(Action::down).empty());
    stick->move(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    CHECK(poll().menu == Menu{MenuAction::right});
    CHECK(poll().players[0].stick == gfx::Point{1, 0});
    stick->set(0, true);
    CHECK(poll().menu == Menu{MenuAction::confirm});
    stick->set(1, true);
    stick->set(2, true);
    CHECK(doing(Action::fire) + doing(Action::bomb) + doing(Action::focus) == "111");
    CHECK(poll().label(PadButton::south) == "Button 1");
    CHECK(poll().label(PadButton::up) == "Up");
    stick.reset();
    CHECK(poll().pad_lost);
    CHECK(doing(Action::fire).empty());
}

TEST_CASE_METHOD(Desk, "every button of a joystick can be bound and saved, and one of them pauses") {
    const Uint16 buttons = GENERATE(as<Uint16>{}, 4, 8, 10, 32, 128);
    VirtualPad stick{SDL_JOYSTICK_TYPE_UNKNOWN, buttons};
    poll();
    int pauses = 0;
    for (int button = 0; button < buttons; ++button) {
        input::Bindings bindings = input::Bindings::defaults();
        input.set_bindings(bindings);
        stick.set(button, true);
        const input::Controls controls = poll();
        REQUIRE(controls.presses.size() == 1);
        const input::Control control = controls.presses[0].control;
        pauses += controls.has(MenuAction::pause) ? 1 : 0;
        CHECK(controls.label(control) == "Button " + std::to_string(button + 1));
        CHECK(input::control_named(input::control_name(control)) == control);
        bindings.bind(input::BindingSet::pad, Action::bomb, control);
        input.set_bindings(bindings);
        CHECK(doing(Action::bomb) == "1");
        stick.set(button, false);
        CHECK(doing(Action::bomb).empty());
    }
    CHECK(pauses == 1);
}

TEST_CASE("buttons are labelled as their make of pad marks them") {
    DeviceLabels labels;
    labels.pad_type = SDL_CONTROLLER_TYPE_PS5;
    CHECK(labels.label(PadButton::south) == "Cross");
    labels.pad_type = SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO;
    CHECK(labels.label(PadButton::south) == "B");
}

}  // namespace starwake::platform
