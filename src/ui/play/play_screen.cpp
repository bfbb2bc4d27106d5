#include <starwake/sim/queries.hpp>
#include <starwake/ui/prompts.hpp>
#include <starwake/ui/services.hpp>
#include <starwake/ui/ship_input.hpp>

#include "pages.hpp"
#include "session_view.hpp"
#include "widgets/widgets.hpp"

namespace starwake::ui {
namespace {

using input::Action;

/// The end of a run is left on show for this long.
constexpr Ticks game_over_linger = 90, cleared_linger = 330;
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
        ended_ticks_ = 0;
        // A menu's "back" is the bomb button.
        bomb_barred_ = {true, true};
        mouse_ = {};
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
        ended_ticks_ = 0;

        if (controls.pad_lost) context_.complain(tr("A pad was unplugged."));
        if (frame.focus_lost || controls.pad_lost || controls.has(MenuAction::pause)) return pause();
        if (Transition transition = bar_.update(prompts(), controls)) return transition;
        if (controls.join && sim::can_start(game_.world(), game_.content(), 1)) {
            context_.players = 2;
            game_.session().ask_to_start(1);
        }
        mouse_.see(controls.pointer, map_.position_of(controls.pointer));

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
        // The prompt is out of the line of fire, and where mouse flight need not take the ship into danger.
        const Point corner =
            view::has_side_panels(field) ? Point{field_width + 100, 436} : Point{field_width - 60, 608};
        bar_.draw(prompts(), field.faded(0.8f), corner, page_width);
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

        if (context_.settings.mouse_flight) steer_by_mouse(held[0]);
        sim::Inputs inputs{};
        for (int player = 0; player < context_.players; ++player)
            inputs.at(player) = input_of(player, held.at(player));
        const sim::Events& events = game_.tick(inputs);

        const bool destroyed =
            std::ranges::count(events, sim::EventType::ship_destroyed, &sim::Event::type) > 0;
        const bool practice = game_.run().mode == play::Mode::practice && !game_.run().editing;
        return destroyed && practice ? push(death_review_screen(context_, game_)) : stay();
    }

    void steer_by_mouse(input::PlayerControls& held) {
        const sim::World& world = game_.world();
        const sim::Player& player = world.players[0];
        // A player who is out still presses fire, to continue.
        const Point position = world.ships.contains(player.ship)
                                   ? view::to_point(world.ships.position(player.ship.slot))
                                   : mouse_.target();
        const ShipDef& ship = game_.content().ships[player.ship_kind];
        mouse_.steer(held, position, view::to_float(ship.speed), view::to_float(ship.focus_speed));
    }

    sim::Input input_of(int player, input::PlayerControls held) {
        bomb_barred_.at(player) &= held.holds(Action::bomb);
        if (bomb_barred_.at(player)) held.actions &= ~(1U << static_cast<int>(Action::bomb)) & 0xFFFFU;

        game_.session().note_fire_button(player, held.holds(Action::fire));
        return ship_input(held, context_.settings);
    }

    Transition linger(const FrameInput& frame) {
        rewinding_ = false;
        const int ticks = game_.session().ticks_due(frame.elapsed);
        for (int i = 0; i < ticks; ++i) game_.display().linger(game_.session().timeline());
        ended_ticks_ += ticks;

        const bool cleared = game_.world().outcome == sim::Outcome::cleared;
        const input::Controls& controls = frame.controls;
        // A pad's button for this also burns, and may be pressed just as the last ship is lost.
        const bool meant = context_.device != input::Device::pad || ended_ticks_ > play::continue_guard_ticks;
        if (!cleared && meant && controls.has(MenuAction::alternate)) {
            game_.restart();
            return stay();
        }
        const bool confirmed = controls.has(MenuAction::confirm) || controls.pointer.pressed;
        const bool hurried =
            controls.has(MenuAction::pause) || (confirmed && ended_ticks_ > play::continue_guard_ticks);
        if (!hurried && ended_ticks_ < (cleared ? cleared_linger : game_over_linger)) return stay();

        if (cleared && game_.run().mode == play::Mode::arcade) {
            return push(ending_screen(context_, game_.run(),
                                      [this] { return replace(result_screen(context_, game_)); }));
        }
        const bool review = !cleared && !game_.run().editing && game_.session().last_hit();
        return push(review ? death_review_screen(context_, game_) : result_screen(context_, game_));
    }

    UiContext& context_;
    SessionView game_;
    MouseSteering mouse_;
    PromptBar bar_;
    PointerMap map_;

    bool arriving_ = true;
    bool rewinding_ = false, paused_ = false;
    Ticks ended_ticks_ = 0;
    std::array<bool, sim::player_limit> bomb_barred_{};
};

}  // namespace

ScreenPtr play_screen(UiContext& context, play::RunPtr run) {
    return std::make_unique<PlayScreen>(context, std::move(run));
}

}  // namespace starwake::ui
