#include "page_screen.hpp"
#include "pages.hpp"
#include "session_view.hpp"

#include <limits>

namespace starwake::ui {
namespace {

class PauseScreen final : public PageScreen {
public:
    PauseScreen(Shell& shell, SessionView& game)
        : PageScreen(shell, {.title = "Paused", .width = 360}), game_(game) {}

    void shown() override {
        game_.shows_results = false;
        crowded_ = !game_.run().resumed_from && records().suspended_are_full();
    }

    Transition update(const Frame& frame) override {
        if (frame.controls.pressed(view::Key::period)) {
            ScreenPtr still = still_screen(shell_, game_);
            still->update(frame);
            return replace(std::move(still));
        }
        if (frame.controls.has(MenuAction::pause)) return back_prompt().run();
        return PageScreen::update(frame);
    }

    std::optional<view::MusicCue> music() const override { return game_.music(0.4f); }

private:
    std::string fate() const {
        if (!game_.session().can_resume()) return "";
        return crowded_ ? "Continue is full. The shortest run, which may be this one, is kept under Replays "
                          "instead."
                        : "The run is kept: choose Continue on the title screen.";
    }

    Transition inspect() {
        game_.display().set_debugging(true);
        return replace(still_screen(shell_, game_));
    }

    Transition ask_to_restart() {
        const auto restart = [this](int screens) {
            game_.restart();
            return pop(screens);
        };
        if (!game_.session().has_stake()) return restart(1);
        const char* warning = game_.run().is_ranked()
                                  ? "Its score so far is entered, and it cannot be continued."
                                  : "It cannot be continued.";
        return push(question_page(shell_, {"Give this run up?", "Start again", warning},
                                  [restart] { return restart(2); }));
    }

    MenuItems items() override {
        return {{"Resume", "", [] { return pop(); }},
                link_item("Options", "", shell_, options_screen),
                {"Restart", "Give this run up and start again.", [this] { return ask_to_restart(); }},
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

    SessionView& game_;
    bool crowded_ = false;  ///< suspending this run would displace another
};

}  // namespace

ScreenPtr pause_screen(Shell& shell, SessionView& game) {
    return std::make_unique<PauseScreen>(shell, game);
}

}  // namespace starwake::ui
