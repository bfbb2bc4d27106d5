#include <starwake/play/tick_clock.hpp>
#include <starwake/ui/screen_stack.hpp>
#include <starwake/ui/services.hpp>
#include <starwake/ui/ship_input.hpp>

#include "support/catch.hpp"
#include "support/fake_art.hpp"

using namespace starwake;
using namespace std::chrono_literals;

namespace {

class LoggingScreen final : public ui::Screen {
public:
    LoggingScreen(std::string& log, char name, ui::BackdropKind backdrop)
        : log_(log), name_(name), backdrop_(backdrop) {}

    ui::Transition update(const ui::FrameInput&) override {
        note("update");
        return ui::stay();
    }
    void draw(const gfx::Canvas&) override { note("draw"); }
    ui::BackdropKind backdrop() const override { return backdrop_; }
    void draw_backdrop(const gfx::Canvas&) override { note("backdrop"); }
    void shown() override { note("shown"); }
    void closing() override { note("closing"); }

private:
    void note(const char* what) { log_ += std::string{name_, ':'} + what + ' '; }

    std::string& log_;
    char name_;
    ui::BackdropKind backdrop_;
};

}  // namespace

TEST_CASE("only the top screen runs, over the nearest backdrop, and screens close from the top down") {
    std::string log;
    ui::ScreenStack stack;
    for (const char name : {'a', 'b', 'c', 'd'}) {
        stack.apply(ui::push(std::make_unique<LoggingScreen>(
            log, name, name < 'c' ? ui::BackdropKind::still : ui::BackdropKind::none)));
    }
    log.clear();
    test::FakeArt art;
    gfx::DrawList list{{600, 700}};
    stack.update({input::Controls{}, 1s});
    stack.draw({list, art});
    stack.apply(ui::pop(2));
    stack.close();
    CHECK(log == "d:update b:backdrop d:draw d:closing c:closing b:shown b:closing a:closing ");
    CHECK(stack.empty());
}

TEST_CASE("ticks keep to the time that has passed, in frames of any length") {
    const int percent = GENERATE(25, 55, 100, 800);
    Rng rng{7};
    play::TickClock clock;
    std::chrono::duration<double> passed{};
    int ticks = 0;
    for (int frame = 0; frame < 2000; ++frame) {
        const std::chrono::milliseconds elapsed{rng.between(0, 50)};
        passed += elapsed;
        ticks += clock.advance(elapsed, percent);
        REQUIRE(clock.blend() > 0);
        REQUIRE(clock.blend() <= 1);
        REQUIRE(std::abs(ticks - 1 + static_cast<double>(clock.blend()) -
                         passed.count() * 60 * percent / 100) < 1e-3);
    }
}

TEST_CASE("in step with the display, the clock comes to show each tick whole") {
    play::TickClock clock;
    clock.advance(1ms);
    for (int frame = 0; frame < 200; ++frame) REQUIRE(clock.advance(16'666'667ns) == 1);
    CHECK(clock.blend() == 1);
}

TEST_CASE("a table keeps its ten best, the earlier of equals first, and apart from other tables") {
    play::ScoreBook book;
    for (int i = 0; i < 12; ++i) book.put({.id = std::to_string(i), .points = i / 2, .date = i});
    const play::Score assisted{.id = "x", .table = {.assisted = true}};
    book.put(assisted);
    std::string order;
    for (const play::Score& score : book.table({})) order += score.id + " ";
    CHECK(order == "10 11 8 9 6 7 4 5 2 3 ");
    CHECK(book.rank(assisted) == 1);
    CHECK(book.rank({.id = "0"}) == 0);
}

TEST_CASE("assists hold their buttons, and a stick keeps its direction") {
    const sim::Input input = ui::ship_input({.stick = {-1, 0.5f}}, {.auto_fire = true, .auto_bomb = true});
    CHECK(input == sim::Input{0, -127, 64}.hold(sim::Button::fire).hold(sim::Button::auto_bomb));
    CHECK(ui::ship_input({}, {}) == sim::Input{});
}

TEST_CASE("the mouse keeps a click until a tick, and gives way to keys") {
    ui::MouseSteering mouse;
    mouse.see({.second_pressed = true}, {});
    mouse.see({.moved = true}, {100, 0});
    input::PlayerControls controls;
    mouse.steer(controls, {}, 5, 3);
    CHECK(controls.holds(input::Action::bomb));
    CHECK(controls.stick.x > 0.99f);

    controls = {};
    controls.hold(input::Action::left);
    mouse.steer(controls, {}, 5, 3);
    controls = {};
    mouse.steer(controls, {}, 5, 3);
    CHECK(controls == input::PlayerControls{});
}
