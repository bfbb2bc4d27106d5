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

    void shown() override { flight_.shows_results = false; }

    Transition update(const Frame& frame) override {
        flight_.display().heed_hotkeys(frame.controls);
        if (frame.controls.pressed(view::Key::f3) || frame.controls.pressed(view::Key::period)) {
            ScreenPtr still = still_screen(shell_, flight_);
            if (!frame.controls.pressed(view::Key::f3)) still->update(frame);
            return replace(std::move(still));
        }
        if (frame.controls.has(MenuAction::pause)) return back_prompt().run();
        return PageScreen::update(frame);
    }

    std::optional<view::MusicCue> music() const override { return flight_.music(0.4f); }

private:
    MenuItems items() override {
        const std::string kept =
            flight_.can_suspend() ? "The run is kept: choose Continue on the title screen." : "";
        return {{"Resume", "", [] { return pop(); }},
                {"Restart", "Give this run up and start again.",
                 [this] {
                     flight_.restart();
                     return pop();
                 }},
                link_item("Options", "", shell_, options_screen),
                {"Leave", kept, [] { return pop(2); }},
                {"Quit Starwake", kept, [] { return pop(std::numeric_limits<int>::max()); }}};
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list{{MenuAction::confirm, "Select"}, back_prompt("Resume")};
        if (shell_.device == view::Device::keyboard) {
            list.push_back({view::Key::f3, "Hitboxes"});
            list.push_back({view::Key::period, "Step"});
        }
        return list;
    }

    Flight& flight_;
};

}  // namespace

ScreenPtr pause_screen(Shell& shell, Flight& flight) {
    return std::make_unique<PauseScreen>(shell, flight);
}

}  // namespace starwake::ui
