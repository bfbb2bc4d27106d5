#include <starwake/ui/prompts.hpp>
#include <starwake/ui/ship_input.hpp>

#include "flight.hpp"
#include "pages.hpp"
#include "widgets.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

class StillScreen final : public Screen {
public:
    StillScreen(Shell& shell, Flight& flight) : shell_(shell), flight_(flight), bar_(shell) {}

    void shown() override {
        flight_.blend = 1;
        flight_.shows_results = true;
    }

    Transition update(const Frame& frame) override {
        for (int player = 0; player < sim::player_limit; ++player) held_.at(player) = frame.take_tick(player);
        if (frame.controls.has(MenuAction::pause) || frame.controls.pointer.second_pressed) return pop();
        if (frame.controls.pressed(hitbox_control())) return toggle_hitboxes();
        return bar_.update(prompts(), frame.controls);
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const float top = 620;
        draw_footer(page, top + 8);
        page.text(fmt::format("PAUSED  ·  TICK {}", flight_.world().tick), {page_middle, top + 20},
                  theme::centred(theme::in(theme::label, theme::accent)));
        bar_.draw(prompts(), page, prompts_place, page_width);
    }

    bool at_rest() const override { return true; }
    std::optional<view::MusicCue> music() const override { return flight_.music(0.4f); }

private:
    /// Keys, not menu actions: the fire and bomb buttons may be held for a step.
    std::vector<Prompt> prompts() {
        std::vector<Prompt> list{{MenuAction::pause, "Resume", [] { return pop(); }},
                                 {shell_.either(view::Key::enter, view::PadButton::select), "Menu",
                                  [this] { return replace(pause_screen(shell_, flight_)); }},
                                 {shell_.either(view::Key::period, view::PadButton::left_shoulder), "Step",
                                  [this] { return step(); }, true}};
        if (flight_.run().editing && shell_.device != view::Device::pad) {
            list.push_back({MenuAction::previous, "", staying([this] { flight_.jump(-1); })});
            list.push_back({MenuAction::next, "Jump", staying([this] { flight_.jump(1); })});
        } else {
            list.push_back({hitbox_control(), "Hitboxes", [this] { return toggle_hitboxes(); }});
        }
        return list;
    }

    view::Control hitbox_control() const { return shell_.either(view::Key::f3, view::PadButton::north); }

    Transition toggle_hitboxes() {
        flight_.display().set_debugging(!flight_.display().debugging());
        return stay();
    }

    Transition step() {
        if (!flight_.running()) return stay();
        flight_.mark_assisted();
        sim::Inputs inputs{};
        for (int player = 0; player < shell_.players; ++player) {
            inputs.at(player) = ship_input(held_.at(player), shell_.settings);
        }
        flight_.tick(inputs);
        return stay();
    }

    Shell& shell_;
    Flight& flight_;
    PromptBar bar_;
    std::array<view::PlayerControls, sim::player_limit> held_{};
};

}  // namespace

ScreenPtr still_screen(Shell& shell, Flight& flight) {
    return std::make_unique<StillScreen>(shell, flight);
}

}  // namespace starwake::ui
