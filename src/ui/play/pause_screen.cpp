#include "pages.hpp"
#include "session_view.hpp"
#include "widgets/page_screen.hpp"

#include <limits>

namespace starwake::ui {
namespace {

class PauseScreen final : public PageScreen {
public:
    PauseScreen(UiContext& context, SessionView& game) : PageScreen(context, {.width = 360}), game_(game) {}

    void shown() override {
        // Options, which this opens, may have changed the language.
        layout_.title = tr("Paused");
        game_.shows_results = false;
        crowded_ = !game_.run().resumed_from && saves().suspended_are_full();
    }

    Transition update(const FrameInput& frame) override {
        if (frame.controls.pressed(input::Scancode::period)) {
            ScreenPtr frame_step = frame_step_screen(context_, game_);
            frame_step->update(frame);
            return replace(std::move(frame_step));
        }
        if (frame.controls.has(MenuAction::pause)) return back_prompt().run();
        return PageScreen::update(frame);
    }

    std::optional<gfx::MusicCue> music() const override { return game_.music(0.4f); }

private:
    std::string fate() const {
        if (!game_.session().can_resume()) return "";
        return crowded_
                   ? tr("Continue is full. The shortest run, which may be this one, is kept under Replays "
                        "instead.")
                   : tr("The run is kept: choose Continue on the title screen.");
    }

    Transition inspect() {
        game_.display().set_debugging(true);
        return replace(frame_step_screen(context_, game_));
    }

    Transition ask_to_restart() {
        const auto restart = [this](int screens) {
            game_.restart();
            return pop(screens);
        };
        if (!game_.session().has_stake()) return restart(1);
        const std::string warning = game_.run().is_ranked()
                                        ? tr("Its score so far is entered, and it cannot be continued.")
                                        : tr("It cannot be continued.");
        return push(question_page(context_, {tr("Give this run up?"), tr("Start again"), warning},
                                  [restart] { return restart(2); }));
    }

    MenuItems items() override {
        return {{tr("Resume"), "", [] { return pop(); }},
                link_item(tr("Options"), "", context_, options_screen),
                {tr("Restart"), tr("Give this run up and start again."), [this] { return ask_to_restart(); }},
                {tr("Leave"), fate(), [] { return pop(2); }},
                {tr("Quit Starwake"), fate(), [] { return pop(std::numeric_limits<int>::max()); }}};
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list{{MenuAction::confirm, tr("Select")},
                                 back_prompt(tr("Resume")),
                                 {context_.either(input::Scancode::f3, input::PadButton::north),
                                  tr("Hitboxes"), [this] { return inspect(); }}};
        if (context_.device == input::Device::keyboard) list.push_back({input::Scancode::period, tr("Step")});
        return list;
    }

    SessionView& game_;
    bool crowded_ = false;  ///< Continue has no room for another run.
};

}  // namespace

ScreenPtr pause_screen(UiContext& context, SessionView& game) {
    return std::make_unique<PauseScreen>(context, game);
}

}  // namespace starwake::ui
