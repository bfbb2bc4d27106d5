#include "flight_screen.hpp"

#include <starwake/play/tick_clock.hpp>
#include <starwake/sim/queries.hpp>
#include <starwake/ui/pointer_map.hpp>
#include <starwake/ui/ship_input.hpp>
#include <starwake/ui/view_options.hpp>
#include <starwake/view/layout.hpp>
#include <starwake/view/theme.hpp>

#include <ctime>

namespace starwake::editor {
namespace {

/// A flight from the middle of a fight waits this long for the pilot, who is then safe for a moment.
constexpr Ticks ready_ticks = 30, entry_safety_ticks = 90;
/// The end of a flight is left on show for this long.
constexpr Ticks lost_linger_ticks = 75, cleared_linger_ticks = 240;
constexpr Ticks trail_interval = 3;

class FlightScreen final : public ui::Screen {
public:
    FlightScreen(EditorState& state, Take from)
        : state_{state},
          context_{state.context},
          loaded_{*state.live.loaded()},
          content_{state.live.take_content()},
          revision_{state.live.take_revision()},
          world_{std::move(from.world)},
          from_start_{world_.tick == 0},
          trail_{.from = from.moment, .to = from.moment, .lives = {{}}} {
        for (const sim::Slot ship : world_.ships.slots()) {
            if (!from_start_) world_.ships[ship].safety = entry_safety_ticks;
        }
        context_.run_sounds = view::sounds_named_by(*content_);
    }

    ui::Transition update(const ui::FrameInput& frame) override {
        const input::Controls& controls = frame.controls;
        if (frame.focus_lost || controls.has(input::MenuAction::pause) ||
            controls.pressed(input::Scancode::f5) || controls.pressed(input::Scancode::escape))
            return ui::pop();
        if (controls.pressed(input::Scancode::f3)) state_.hitboxes = !state_.hitboxes;
        mouse_.see(controls.pointer, map_.position_of(controls.pointer));
        for (int due = clock_.advance(frame.elapsed, context_.settings.game_speed); due > 0; --due) {
            const input::PlayerControls held = frame.take_tick(0);
            if (has_ended()) {
                ++ended_ticks_;
                observe({});
            } else if (waited_ticks_ < ready_ticks) {
                ++waited_ticks_;
            } else {
                fly(held);
            }
        }
        const bool lost = trail_.outcome == sim::Outcome::game_over;
        return ended_ticks_ > (lost ? lost_linger_ticks : cleared_linger_ticks) ? ui::pop() : ui::stay();
    }

    void closing() override {
        trail_.score = sim::total_score(world_);
        if (!inputs_.empty()) state_.trail = std::move(trail_);
    }

    ui::BackdropKind backdrop() const override { return ui::BackdropKind::moving; }
    std::optional<gfx::MusicCue> music() const override { return view::music_of(world_, *content_); }
    bool moves_run() const override { return true; }
    bool shows_pointer() const override { return context_.device == input::Device::mouse; }

    void draw_backdrop(const gfx::Canvas& window) override {
        const bool waiting = waited_ticks_ < ready_ticks;
        view_.draw(window, world_, *content_, waiting || has_ended() ? 1 : clock_.blend(),
                   ui::with_settings({.caption = "Test flight",
                                      .banner = waiting && !from_start_ ? "READY" : "",
                                      .hitboxes = state_.hitboxes},
                                     context_));
    }

    void draw(const gfx::Canvas& window) override {
        const gfx::Canvas field = view::field_canvas(window);
        map_ = ui::PointerMap{field};
        const gfx::Rect bounds = field.bounds();
        field.text(
            "F5 or Escape: back to the editor", {bounds.right() - 12, bounds.bottom() - 14},
            view::theme::shadowed({.size = 13, .colour = view::theme::muted, .align = gfx::Align::right}));
    }

private:
    bool has_ended() const { return trail_.outcome != sim::Outcome::running; }

    void observe(const sim::Events& events) {
        view_.observe(world_, *content_, events);
        std::ranges::copy(view_.sounds(), std::back_inserter(context_.sounds));
    }

    gfx::Point in_stage_space(Vec2 position) const {
        return view::to_point(position) -
               gfx::Point{0, static_cast<float>(static_cast<double>(world_.stage.scroll) / Fixed::one)};
    }

    void fly(input::PlayerControls held) {
        const sim::Player& player = world_.players[0];
        if (context_.settings.mouse_flight && world_.ships.contains(player.ship)) {
            const ShipDef& ship = content_->ships[player.ship_kind];
            mouse_.steer(held, view::to_point(world_.ships.position(player.ship.slot)), to_float(ship.speed),
                         to_float(ship.focus_speed));
        }
        assisted_ = assisted_ || context_.settings.has_assists();
        inputs_.push_back({ui::ship_input(held, context_.settings)});
        const sim::Events& events = sim::step(world_, *content_, inputs_.back(), workspace_);
        observe(events);
        extend_trail(events);
        if (world_.outcome == sim::Outcome::cleared && from_start_ && !assisted_) keep_clear();
    }

    void extend_trail(const sim::Events& events) {
        trail_.outcome = world_.outcome;
        // A stage that leads to another is flown on, but the trail is this stage's.
        if (world_.stage.number > 0) return;
        trail_.to = moment_after(trail_.to, world_);
        for (const sim::Event& event : events) {
            if (event.type != sim::EventType::ship_destroyed) continue;
            trail_.deaths.push_back({in_stage_space(event.position), trail_.to});
            trail_.lives.back().push_back(trail_.deaths.back().place);
            trail_.lives.emplace_back();
        }
        const sim::Key ship = world_.players[0].ship;
        if (world_.tick % trail_interval == 0 && world_.ships.contains(ship) &&
            world_.ships[ship.slot].state != sim::ShipState::wrecked)
            trail_.lives.back().push_back(in_stage_space(world_.ships.position(ship.slot)));
    }

    void keep_clear() {
        replay::Timeline timeline{content_, world_.setup, inputs_};
        timeline.seek(timeline.length());
        const replay::Header header{.recorded_at = std::time(nullptr), .mods = {state_.mod_name()}};
        state_.live.keep_clear(
            replay::describe(timeline, header,
                             loaded_.files_for_run(world_.setup.stages, world_.setup.ships)),
            revision_);
        state_.say("You cleared it. This flight is kept as the author's clear.");
    }

    EditorState& state_;
    ui::UiContext& context_;
    load::Loaded loaded_;
    std::shared_ptr<const Content> content_;
    std::uint64_t revision_;
    sim::World world_;
    bool from_start_;
    Trail trail_;
    bool assisted_ = false;
    sim::Workspace workspace_;
    std::vector<sim::Inputs> inputs_;
    play::TickClock clock_;
    view::RunView view_;
    ui::MouseSteering mouse_;
    ui::PointerMap map_;
    Ticks waited_ticks_ = 0, ended_ticks_ = 0;
};

}  // namespace

ui::ScreenPtr flight_screen(EditorState& state, Take from) {
    return std::make_unique<FlightScreen>(state, std::move(from));
}

}  // namespace starwake::editor
