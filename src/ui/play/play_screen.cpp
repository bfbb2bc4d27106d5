#include <starwake/sim/queries.hpp>
#include <starwake/ui/prompts.hpp>
#include <starwake/ui/services.hpp>
#include <starwake/ui/ship_input.hpp>

#include "flying.hpp"
#include "pages.hpp"
#include "session_view.hpp"
#include "widgets/widgets.hpp"

namespace starwake::ui {
namespace {

using input::Action;

constexpr int rewind_speed = 2;

class PlayScreen final : public Screen {
public:
    PlayScreen(UiContext& context, play::RunPtr run)
        : context_(context), game_(context, std::move(run)), bar_(context) {}

    void shown() override {
        game_.shows_results = game_.invites = true;
        context_.players = game_.players();
        arriving_ = true;
        paused_ = false;
        linger_ = {};
        pilots_ = {};
    }

    void closing() override {
        game_.session().leave();
        context_.players = 1;
    }

    void interrupted() override { game_.session().checkpoint(); }
    void covered() override { game_.display().drop_pictures(); }
    void content_changed() override { game_.reload(); }

    Transition update(const FrameInput& frame) override {
        const input::Controls& controls = frame.controls;
        game_.display().heed_hotkeys(controls);
        game_.heed_jumps(controls);
        if (std::exchange(arriving_, false)) {
            for (int player = 0; player < sim::player_limit; ++player) frame.take_tick(player);
        }
        if (!game_.running()) return linger(frame);
        linger_ = {};

        if (controls.pad_lost) context_.complain(tr("A pad was unplugged."));
        if (frame.focus_lost || controls.pad_lost || controls.has(MenuAction::pause)) return pause();
        if (Transition transition = bar_.update(prompts(), controls)) return transition;
        if (controls.join && sim::can_start(game_.world(), game_.content(), 1)) {
            context_.players = 2;
            game_.session().ask_to_start(1);
        }
        pilots_[0].see(controls.pointer, map_.position_of(controls.pointer));

        for (int ticks = game_.session().ticks_due(frame.elapsed, context_.settings.game_speed); ticks > 0;
             --ticks) {
            if (Transition transition = tick(frame)) return transition;
            if (!game_.running()) break;
        }
        game_.blend = rewinding_ ? 1 : game_.session().blend();
        return stay();
    }

    BackdropKind backdrop() const override { return BackdropKind::still; }
    void draw_backdrop(const Canvas& window) override { game_.draw(window, banner()); }
    std::optional<gfx::MusicCue> music() const override { return game_.music(rewinding_ ? 0.4f : 1); }
    bool moves_run() const override { return true; }
    bool shows_pointer() const override { return context_.device == input::Device::mouse; }

    void draw(const Canvas& window) override {
        const Canvas field = view::field_canvas(window);
        map_ = PointerMap{field};
        if (rewinding_) field.rect(view::field_area, gfx::faded(theme::accent, 0.08f), gfx::Blend::add);
        bar_.draw(prompts(), field.faded(0.8f), pause_prompt_position(field, game_.world()), page_width);
    }

private:
    std::string banner() const {
        if (paused_) return "";
        return rewinding_ ? tr("REWIND") : game_.session().getting_ready() ? tr("READY") : "";
    }

    std::vector<Prompt> prompts() {
        if (context_.device != input::Device::mouse || !game_.running()) return {};
        return {{MenuAction::pause, tr("Pause"), [this] { return pause(); }}};
    }

    Transition pause() {
        context_.sound("pause");
        game_.invites = false;
        paused_ = true;
        const bool inspecting = game_.display().debugging() || game_.run().editing;
        return push(inspecting ? frame_step_screen(context_, game_) : pause_screen(context_, game_));
    }

    Transition tick(const FrameInput& frame) {
        std::array<input::PlayerControls, sim::player_limit> held{};
        for (int player = 0; player < context_.players; ++player) held.at(player) = frame.take_tick(player);

        const bool rewind =
            game_.session().can_rewind() && (held[0].holds(Action::rewind) || held[1].holds(Action::rewind));
        if (rewind && !rewinding_) context_.sound("rewind");
        rewinding_ = rewind;
        if (rewind) {
            game_.rewind(rewind_speed);
            return stay();
        }
        if (game_.session().wait_a_tick()) return stay();

        if (context_.settings.mouse_flight) pilots_[0].steer(held[0], game_.world(), game_.content(), 0);
        sim::Inputs inputs{};
        for (int player = 0; player < context_.players; ++player)
            inputs.at(player) = input_of(player, held.at(player));
        const sim::Events& events = game_.tick(inputs);

        const bool destroyed =
            std::ranges::count(events, sim::EventType::ship_destroyed, &sim::Event::type) > 0;
        const bool practice = game_.run().mode == play::Mode::practice && !game_.run().editing;
        return destroyed && practice ? push(death_review_screen(context_, game_)) : stay();
    }

    sim::Input input_of(int player, input::PlayerControls held) {
        held = pilots_.at(player).without_old_bomb(held);
        game_.session().note_fire_button(player, held.holds(Action::fire));
        return ship_input(held, context_.settings);
    }

    Transition linger(const FrameInput& frame) {
        rewinding_ = false;
        const int ticks = game_.session().ticks_due(frame.elapsed);
        for (int i = 0; i < ticks; ++i) game_.display().linger(game_.session().timeline());
        linger_.pass(ticks);

        const bool cleared = game_.world().outcome == sim::Outcome::cleared;
        const input::Controls& controls = frame.controls;
        // A pad's button for this also burns, and may be pressed just as the last ship is lost.
        const bool meant = context_.device != input::Device::pad || linger_.is_past_guard();
        if (!cleared && meant && controls.has(MenuAction::alternate)) {
            game_.restart();
            return stay();
        }
        if (!linger_.is_over(game_.world().outcome, controls)) return stay();

        if (cleared && game_.run().mode == play::Mode::arcade) {
            return push(ending_screen(context_, game_.run(),
                                      [this] { return replace(result_screen(context_, game_)); }));
        }
        const bool review = !cleared && !game_.run().editing && game_.session().last_hit();
        return push(review ? death_review_screen(context_, game_) : result_screen(context_, game_));
    }

    UiContext& context_;
    SessionView game_;
    std::array<Pilot, sim::player_limit> pilots_;
    PromptBar bar_;
    PointerMap map_;

    bool arriving_ = true;
    bool rewinding_ = false, paused_ = false;
    RunEndLinger linger_;
};

}  // namespace

ScreenPtr play_screen(UiContext& context, play::RunPtr run) {
    return std::make_unique<PlayScreen>(context, std::move(run));
}

}  // namespace starwake::ui
