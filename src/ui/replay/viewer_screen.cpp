#include <starwake/play/session.hpp>
#include <starwake/ui/prompts.hpp>
#include <starwake/ui/services.hpp>

#include "pages.hpp"
#include "play/run_display.hpp"
#include "run_labels.hpp"
#include "timeline_bar.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

struct ViewerSpeed {
    int percent;
    const char* name;
};
constexpr std::array<ViewerSpeed, 6> viewer_speeds{
    {{25, "¼×"}, {50, "½×"}, {100, "1×"}, {200, "2×"}, {400, "4×"}, {800, "8×"}}};
constexpr int viewer_normal_speed = 2;

/// A jump to a landmark stops this far short, to show what led to it.
constexpr Ticks landmark_lead = 2 * ticks_per_second;
constexpr float seconds_before_panel_folds = 3;
constexpr Rect viewer_panel{8, 560, 584, 132};
constexpr Rect open_track{32, 605, 536, 6}, folded_track{112, 684, 456, 4};

/// The run stands at its end.
std::string facts_line(const play::Run& run) {
    const sim::World& end = run.timeline.world();
    const play::RunFacts facts{run.mode, run.assisted, run.taken_over, run.stock, play::players_in(end)};
    std::vector<std::string> parts = run_labels(facts, !run.mods.empty());
    parts.insert(parts.begin(), {mode_title(run.mode), difficulty_title(end.setup.difficulty)});
    if (const int continues = play::continues_used(end); continues > 0)
        parts.push_back(continues_text(continues));
    return dotted(parts);
}

class ViewerScreen final : public Screen {
public:
    ViewerScreen(UiContext& context, play::RunPtr run)
        : context_(context),
          run_(std::move(run)),
          playback_(run_->timeline, run_->timeline.tick()),
          display_(context),
          bar_(context) {
        facts_ = facts_line(*run_);
        discrepancy_ = play::discrepancy(*run_);
        timeline().seek(0);
    }

    Transition update(const FrameInput& frame) override {
        const input::Controls& controls = frame.controls;
        display_.heed_hotkeys(controls);
        const bool acted = !controls.menu.empty() || controls.pointer.moved || controls.pointer.pressed;
        idle_ = acted ? 0 : idle_ + frame.seconds();
        if (frame.focus_lost) paused_ = true;
        if (controls.pressed_or_repeated(input::Scancode::period)) step(1);
        if (controls.pressed_or_repeated(input::Scancode::comma)) step(-1);
        scrub(controls.pointer);
        if (Transition transition = bar_.update(prompts(), controls)) return transition;
        if (paused_ || scrubbing_) return stay();

        for (int ticks = playback_.ticks_due(frame.elapsed, viewer_speeds.at(speed_).percent); ticks > 0;
             --ticks) {
            if (!playback_.at_end()) {
                display_.advance(playback_, speed_ > viewer_normal_speed + 1 ? 0 : 1);
                lingered_ = 0;
            } else {
                display_.linger(timeline());
                paused_ = ++lingered_ > 2 * ticks_per_second;
            }
        }
        return stay();
    }

    BackdropKind backdrop() const override { return BackdropKind::still; }
    void draw_backdrop(const Canvas& window) override {
        const bool moving = !paused_ && !scrubbing_ && !playback_.at_end();
        display_.draw(window, timeline(), moving ? playback_.blend() : 1, {.caption = tr("Replay")});
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        map_ = PointerMap{page};
        const float open = std::clamp((seconds_before_panel_folds - idle_) * 4, 0.0f, 1.0f);
        draw_inputs(page, 588 - 76 * open);
        const std::string state =
            paused_ ? tr("Paused at tick {0}", timeline().tick()) : viewer_speeds.at(speed_).name;
        draw_timeline(page.faded(1 - open), folded_track, timeline());
        page.faded(1 - open).text(
            state, {folded_track.right(), 660},
            theme::shadowed(theme::flush_right(theme::in(theme::small, theme::accent))));
        draw_facts(page, open);
        if (open == 0) return;

        const Canvas panel = page.faded(open);
        theme::panel(panel.faded(is_ship_near(viewer_panel) ? 0.4f : 1), viewer_panel);

        const float width =
            panel.text(fmt::format("{} / {}", clock_text(timeline().tick()), clock_text(playback_.end())),
                       {32, 580}, theme::small);
        panel.text_within(state, {48 + width, 580}, 296 - width, theme::in(theme::small, theme::accent));
        draw_timeline_legend(panel, {568, 580});
        draw_timeline(panel, open_track, timeline());
        bar_.draw(prompts(), panel, prompts_position, viewer_panel.width - 16);
    }

    std::optional<gfx::MusicCue> music() const override {
        gfx::MusicCue cue = view::music_of(run_->timeline.world(), run_->timeline.content());
        cue.volume *= paused_ ? 0.4f : 1;
        return cue;
    }
    bool moves_run() const override { return !paused_; }
    bool at_rest() const override { return paused_ && idle_ > seconds_before_panel_folds; }

private:
    replay::Timeline& timeline() { return run_->timeline; }

    /// The facts fold away with the panel, but a false claim stays in view.
    void draw_facts(const Canvas& page, float open) const {
        constexpr Rect strip{8, 64, 584, 28};
        const auto draw_line = [&](const Canvas& canvas, Rect area, const std::string& text, Colour colour) {
            theme::panel(canvas, area, colour);
            draw_fitted(canvas, text, area.centre(), area.width - 16,
                        theme::centred(theme::in(theme::small, colour)));
        };
        if (discrepancy_) draw_line(page, strip, tr("False replay: {0}", *discrepancy_), theme::hostile);
        const Rect below{strip.x, strip.bottom() + 4, strip.width, strip.height};
        if (open > 0) draw_line(page.faded(open), discrepancy_ ? below : strip, facts_, theme::accent);
    }

    void draw_inputs(const Canvas& page, float y) {
        if (timeline().tick() == 0) return;
        const sim::Inputs& inputs = timeline().inputs()[timeline().tick() - 1];
        const auto draw_at = [&](float x, int player) {
            const Canvas canvas = page.faded(is_ship_near({x, y, 224, 40}) ? 0.25f : 1);
            draw_input(canvas, {x, y}, inputs.at(player), theme::players.at(player));
        };
        draw_at(16, 0);
        if (timeline().world().players[1].joined) draw_at(360, 1);
    }

    bool is_ship_near(Rect area) {
        const sim::World& world = timeline().world();
        return std::ranges::any_of(world.players, [&](const sim::Player& player) {
            return world.ships.contains(player.ship) &&
                   area.inset(-32).contains(view::to_point(world.ships.position(player.ship.slot)));
        });
    }

    Transition seek(std::int64_t tick) {
        playback_.seek(tick);
        display_.reset();
        return stay();
    }

    /// Single steps are for a close look, so they fold the panel away from the ship at once. The mouse needs
    /// its buttons to stay.
    Transition step(int direction) {
        paused_ = true;
        if (context_.device != input::Device::mouse) idle_ = seconds_before_panel_folds;
        if (direction < 0) return seek(timeline().tick() - 1);
        if (!playback_.at_end()) display_.advance(playback_);
        return stay();
    }

    Transition leap(int direction) {
        return paused_ ? step(direction)
                       : seek(timeline().tick() + std::int64_t{direction} * play::leap_ticks);
    }

    Transition to_landmark(int direction) {
        const std::int64_t now = timeline().tick();
        std::int64_t goal = direction > 0 ? playback_.end() : 0;
        for (const std::int64_t landmark : landmarks_of(timeline())) {
            const std::int64_t tick = landmark - landmark_lead;
            if (direction > 0 && tick > now) goal = std::min(goal, tick);
            if (direction < 0 && tick < now - ticks_per_second) goal = tick;
        }
        return seek(goal);
    }

    Transition change_speed(int change) {
        speed_ = std::clamp(speed_ + change, 0, static_cast<int>(viewer_speeds.size()) - 1);
        paused_ = false;
        return stay();
    }

    void scrub(const input::Pointer& pointer) {
        const Point position = map_.position_of(pointer);
        const bool grabbed = pointer.pressed && open_track.inset(-14).contains(position);
        if (grabbed || (scrubbing_ && pointer.moved)) {
            seek(static_cast<std::int64_t>((position.x - open_track.x) / open_track.width *
                                           static_cast<double>(playback_.end())));
        }
        scrubbing_ = (scrubbing_ || grabbed) && pointer.held;
    }

    Transition take_over() {
        if (timeline().world().outcome != sim::Outcome::running) {
            context_.say(tr("The run is over here. Go back a little to take over."));
            return stay();
        }
        run_->taken_over = true;
        return replace(play_screen(context_, std::move(run_)));
    }

    std::vector<Prompt> prompts() {
        return {{MenuAction::confirm, paused_ ? tr_as("music or a replay", "Play") : tr("Pause"),
                 [this] {
                     paused_ = !paused_;
                     return !paused_ && playback_.at_end() ? seek(0) : stay();
                 }},
                {MenuAction::left, "", [this] { return leap(-1); }},
                {MenuAction::right, paused_ ? tr("Step") : tr("Seek"), [this] { return leap(1); }},
                {MenuAction::down, "", [this] { return change_speed(-1); }},
                {MenuAction::up, tr("Speed"), [this] { return change_speed(1); }},
                {MenuAction::alternate, tr("Take over"), [this] { return take_over(); }},
                {MenuAction::previous, "", [this] { return to_landmark(-1); }},
                {MenuAction::next, tr("Marks"), [this] { return to_landmark(1); }},
                {MenuAction::back, tr("Leave"), [] { return pop(); }}};
    }

    UiContext& context_;
    play::RunPtr run_;
    play::Playback playback_;
    RunDisplay display_;
    PromptBar bar_;
    std::string facts_;
    std::optional<std::string> discrepancy_;
    int speed_ = viewer_normal_speed;
    bool paused_ = false, scrubbing_ = false;
    Ticks lingered_ = 0;
    float idle_ = 0;
    PointerMap map_;
};

}  // namespace

ScreenPtr viewer_screen(UiContext& context, play::RunPtr run) {
    return std::make_unique<ViewerScreen>(context, std::move(run));
}

}  // namespace starwake::ui
