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
        flight_.display().heed_hotkeys(frame.controls);

        for (int player = 0; player < sim::player_limit; ++player) held_.at(player) = frame.take_tick(player);
        if (frame.controls.has(MenuAction::pause)) return pop();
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
        const bool pad = shell_.device == view::Device::pad;
        std::vector<Prompt> list{{MenuAction::pause, "Resume", [] { return pop(); }},
                                 {pad ? view::Control{view::PadButton::select} : view::Key::enter, "Menu",
                                  [this] { return replace(pause_screen(shell_, flight_)); }},
                                 {view::Key::period, "Step", [this] { return step(); }}};
        if (flight_.run().editing && !pad) {
            list.push_back({MenuAction::previous, "", [this] { return jump(-1); }});
            list.push_back({MenuAction::next, "Jump", [this] { return jump(1); }});
        } else {
            list.push_back({view::Key::f3, "Hitboxes"});
        }
        return list;
    }

    Transition jump(int direction) {
        flight_.jump(direction);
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
