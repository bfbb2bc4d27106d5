#include "flight.hpp"
#include "page_screen.hpp"
#include "pages.hpp"

#include <limits>

namespace starwake::ui {
namespace {

class PauseScreen final : public PageScreen {
public:
    PauseScreen(Shell& shell, Flight& flight)
        : PageScreen(shell, {.title = "Paused", .width = 360}), flight_(flight) {}

    void shown() override {
        flight_.shows_results = false;
        crowded_ =
            flight_.run().suspended_name.empty() && records().suspended().size() >= suspended_run_limit;
    }

    Transition update(const Frame& frame) override {
        if (frame.controls.pressed(view::Key::period)) {
            ScreenPtr still = still_screen(shell_, flight_);
            still->update(frame);
            return replace(std::move(still));
        }
        if (frame.controls.has(MenuAction::pause)) return back_prompt().run();
        return PageScreen::update(frame);
    }

    std::optional<view::MusicCue> music() const override { return flight_.music(0.4f); }

private:
    std::string fate() const {
        if (!flight_.can_suspend()) return "";
        return crowded_ ? "The run is kept under Continue, in place of the shortest one there."
                        : "The run is kept: choose Continue on the title screen.";
    }

    Transition inspect() {
        flight_.display().set_debugging(true);
        return replace(still_screen(shell_, flight_));
    }

    MenuItems items() override {
        return {{"Resume", "", [] { return pop(); }},
                {"Restart", "Give this run up and start again.",
                 [this] {
                     flight_.restart();
                     return pop();
                 }},
                link_item("Options", "", shell_, options_screen),
                {"Leave", fate(), [] { return pop(2); }},
                {"Quit Starwake", fate(), [] { return pop(std::numeric_limits<int>::max()); }}};
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list{
            {MenuAction::confirm, "Select"},
            back_prompt("Resume"),
            {shell_.either(view::Key::f3, view::PadButton::north), "Hitboxes", [this] { return inspect(); }}};
        if (shell_.device == view::Device::keyboard) list.push_back({view::Key::period, "Step"});
        return list;
    }

    Flight& flight_;
    bool crowded_ = false;  ///< suspending this run would displace another
};

}  // namespace

ScreenPtr pause_screen(Shell& shell, Flight& flight) {
    return std::make_unique<PauseScreen>(shell, flight);
}

}  // namespace starwake::ui
