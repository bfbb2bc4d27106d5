#include <starwake/ui/prompts.hpp>
#include <starwake/ui/ship_input.hpp>

#include "pages.hpp"
#include "session_view.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

class FrameStepScreen final : public Screen {
public:
    FrameStepScreen(UiContext& context, SessionView& game) : context_(context), game_(game), bar_(context) {}

    void shown() override {
        game_.blend = 1;
        game_.shows_results = true;
    }

    Transition update(const FrameInput& frame) override {
        for (int player = 0; player < sim::player_limit; ++player) held_.at(player) = frame.take_tick(player);
        if (frame.controls.has(MenuAction::pause) || frame.controls.pointer.second_pressed) return pop();
        if (frame.controls.pressed(hitbox_control())) return toggle_hitboxes();
        Transition transition = bar_.update(prompts(), frame.controls);
        game_.session().checkpoint();
        return transition;
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const float top = 620;
        draw_footer(page, top + 8);
        page.text(tr("PAUSED  ·  TICK {0}", game_.world().tick), {page_middle, top + 20},
                  theme::centred(theme::in(theme::label, theme::accent)));
        bar_.draw(prompts(), page, prompts_position, page_width);
    }

    bool at_rest() const override { return true; }
    std::optional<gfx::MusicCue> music() const override { return game_.music(0.4f); }

private:
    /// These use keys and not menu actions, since the fire and bomb buttons may be held for a step.
    std::vector<Prompt> prompts() {
        std::vector<Prompt> list{{MenuAction::pause, tr("Resume"), [] { return pop(); }},
                                 {context_.either(input::Scancode::enter, input::PadButton::select),
                                  tr("Menu"), [this] { return replace(pause_screen(context_, game_)); }},
                                 {context_.either(input::Scancode::period, input::PadButton::left_shoulder),
                                  tr("Step"), [this] { return step(); }, true}};
        if (game_.run().editing && context_.device != input::Device::pad) {
            list.push_back({MenuAction::previous, "", staying([this] { game_.jump(-1); })});
            list.push_back({MenuAction::next, tr("Jump"), staying([this] { game_.jump(1); })});
        } else {
            list.push_back({hitbox_control(), tr("Hitboxes"), [this] { return toggle_hitboxes(); }});
        }
        return list;
    }

    input::Control hitbox_control() const {
        return context_.either(input::Scancode::f3, input::PadButton::north);
    }

    Transition toggle_hitboxes() {
        game_.display().set_debugging(!game_.display().debugging());
        return stay();
    }

    Transition step() {
        if (!game_.running()) return stay();
        game_.session().mark_assisted();
        sim::Inputs inputs{};
        for (int player = 0; player < context_.players; ++player) {
            inputs.at(player) = ship_input(held_.at(player), context_.settings);
        }
        game_.tick(inputs);
        return stay();
    }

    UiContext& context_;
    SessionView& game_;
    PromptBar bar_;
    std::array<input::PlayerControls, sim::player_limit> held_{};
};

}  // namespace

ScreenPtr frame_step_screen(UiContext& context, SessionView& game) {
    return std::make_unique<FrameStepScreen>(context, game);
}

}  // namespace starwake::ui
