// An online run, as a player or a spectator sees it.

#include <starwake/ui/ship_input.hpp>

#include "link_widgets.hpp"
#include "online_pages.hpp"
#include "pages.hpp"
#include "play/flying.hpp"
#include "play/session_view.hpp"

#include <deque>
#include <numeric>

namespace starwake::ui {
namespace {

using net::MatchPhase;

/// A shorter stall is calmer with nothing said.
constexpr float stall_seconds_before_notice = 0.3f;

class FlightScreen final : public Screen {
public:
    FlightScreen(UiContext& context, OnlineGame& game)
        : context_(context), game_(game), match_(game.match()), display_(context), bar_(context) {}

    void shown() override {
        above_ = Above::nothing;
        linger_ = {};
        pilot_ = {};
        arriving_ = true;
        game_.hands = [this](const FrameInput& frame) { return hands(frame); };
    }
    void interrupted() override {
        game_.hands = nullptr;
        // Something else has come up, such as a dropped replay, and it stands for the menu.
        if (above_ != Above::nothing || !is_running()) return;
        above_ = Above::menu;
        match_.pause(net::PauseReason::asked);
    }
    void closing() override { game_.hands = nullptr; }
    void covered() override { display_.drop_pictures(); }

    bool tend(const FrameInput& frame) override {
        show_ticks();
        stalled_seconds_ = match_.is_stalled() ? stalled_seconds_ + frame.seconds() : 0;
        // A hidden window has lost its focus in every frame, and the partner may fly on once they know.
        const bool focus_lost = !std::exchange(unfocused_, frame.focus_lost) && frame.focus_lost;
        if (frame.controls.pad_lost) context_.complain(tr("A pad was unplugged."));
        if (is_running() && !game_.room().pause && (focus_lost || frame.controls.pad_lost))
            match_.pause(focus_lost ? net::PauseReason::focus_lost : net::PauseReason::pad_lost);
        // A pause that crossed with the run's end would hold up a continue.
        if (!is_running() && game_.room().pause && game_.host() != nullptr) match_.resume();

        if (above_ == Above::menu) return !is_running() || (match_.player() && !is_held());
        return above_ == Above::result && is_running();
    }

    Transition update(const FrameInput& frame) override {
        const input::Controls& controls = frame.controls;
        pilot_.see(controls.pointer, map_.position_of(controls.pointer));
        if (!is_running()) return linger(frame);
        linger_ = {};
        if (controls.has(MenuAction::pause)) return pause();
        return is_held() ? open_menu() : bar_.update(prompts(), controls);
    }

    BackdropKind backdrop() const override { return BackdropKind::still; }
    bool moves_run() const override { return true; }
    bool shows_pointer() const override { return context_.device == input::Device::mouse; }

    std::optional<gfx::MusicCue> music() const override {
        gfx::MusicCue cue = view::music_of(match_.picture(), content());
        if (above_ == Above::menu) cue.volume *= 0.4f;
        return cue;
    }

    void draw_backdrop(const Canvas& window) override {
        const play::Session* session = match_.session();
        view::ViewOptions options = session != nullptr ? view_options_of(*session) : view::ViewOptions{};
        options.notices = options.results = above_ == Above::nothing;
        if (!match_.player()) {
            options.caption = tr("Watching");
            options.is_learnt = [](std::string_view /*hint*/) { return true; };
        }
        if (match_.phase() == MatchPhase::getting_ready && is_running()) options.banner = tr("READY");
        display_.draw(window, match_.picture(), content(), match_.blend(), std::move(options));
    }

    void draw(const Canvas& window) override {
        const Canvas field = view::field_canvas(window);
        map_ = PointerMap{field};
        for (int player = 0; player < sim::player_limit; ++player)
            draw_name(field.clipped(view::field_area), player);
        draw_link(field);
        if (const std::string words = notice(); !words.empty()) {
            const Rect band{0, 400, field_width, 48};
            theme::banner(field, band, theme::gold);
            draw_fitted(field, words, band.centre(), page_width, theme::centred(theme::item));
        }
        bar_.draw(prompts(), field.faded(0.8f), pause_prompt_position(field, match_.run()->timeline.world()),
                  page_width);
    }

private:
    enum class Above : std::uint8_t { nothing, menu, result };

    const Content& content() const { return match_.run()->timeline.content(); }
    /// Only what is confirmed opens or closes a screen.
    sim::Outcome outcome() const { return match_.run()->timeline.world().outcome; }
    bool is_running() const { return outcome() == sim::Outcome::running; }

    /// A player's menu is open exactly while this holds.
    bool is_held() const {
        return match_.player() &&
               (game_.room().pause || game_.awaits_lost_guest() || match_.phase() == MatchPhase::connecting);
    }

    void show_ticks() {
        if (match_.phase() == MatchPhase::arriving) display_.reset();
        static const sim::Events none;
        const net::MatchTicks& ticks = game_.ticks;
        for (int tick = 0; tick < ticks.count; ++tick) {
            display_.show(match_.picture(), content(), tick == 0 ? ticks.events : none);
            steps_.push_back(step_);
        }
        while (std::ssize(steps_) > match_.delay()) steps_.pop_front();
        if (match_.player()) display_.rumble(ticks.events, match_.player());
    }

    sim::Input hands(const FrameInput& frame) {
        input::PlayerControls held = frame.take_tick(0);
        // Taps that were made in a menu are not meant for the ship, and nor is hurrying a game over.
        if (std::exchange(arriving_, false) || !is_running()) return {};
        if (const std::optional<int> player = match_.player(); player && context_.settings.mouse_flight) {
            // The ship has yet to make the moves that the delay holds back, and would overshoot by them.
            step_ = pilot_.steer(held, match_.picture(), content(), *player,
                                 std::accumulate(steps_.begin(), steps_.end(), Point{}));
        }
        return ship_input(pilot_.without_old_bomb(held), context_.settings);
    }

    std::vector<Prompt> prompts() {
        if (!is_running() || (match_.player() && context_.device != input::Device::mouse)) return {};
        return {{MenuAction::pause, match_.player() ? tr("Pause") : tr("Menu"), [this] { return pause(); }}};
    }

    Transition pause() {
        match_.pause(net::PauseReason::asked);
        return open_menu();
    }

    Transition open_menu() {
        context_.sound("pause");
        above_ = Above::menu;
        return push(online_pause_screen(context_, game_));
    }

    /// The words of a mod's ending are not sent, and this machine's own would tell another story.
    bool has_ending() const {
        const play::Run& run = *match_.run();
        return outcome() == sim::Outcome::cleared && run.mode == play::Mode::arcade &&
               (run.stock || run.mods == context_.services.content_service.active_mods());
    }

    Transition linger(const FrameInput& frame) {
        linger_.pass(clock_.advance(frame.elapsed));
        if (!linger_.is_over(outcome(), frame.controls)) return stay();
        above_ = Above::result;
        if (!has_ending()) return push(online_result_screen(context_, game_));
        return push(ending_screen(context_, *match_.run(),
                                  [this] { return replace(online_result_screen(context_, game_)); }));
    }

    std::string notice() const {
        if (!is_running()) return "";
        const bool starved = !match_.player() && match_.silence() > std::chrono::seconds{2};
        if (stalled_seconds_ > stall_seconds_before_notice || starved)
            return tr("Waiting for {0}", game_.name_of(game_.partner()));
        return game_.why_held();
    }

    /// The names are small and faint, and hang behind the ships, so that they hide no bullet that matters.
    void draw_name(const Canvas& field, int player) const {
        const sim::World& world = match_.picture();
        const sim::Key key = world.players.at(player).ship;
        if (!world.ships.contains(key) || world.ships[key.slot].state == sim::ShipState::wrecked) return;
        const Point ship = view::to_point(world.ships.position(key.slot)) -
                           view::to_point(world.ships.motion(key.slot)) * (1 - match_.blend());
        const float below = view::to_size(content().ships[world.ships[key.slot].kind].size).height / 2 + 24;
        const bool own = player == match_.player();
        const float opacity = own ? 0.65f : 0.9f;
        const bool calm = match_.phase() != MatchPhase::playing;
        const gfx::TextStyle style{.size = 14,
                                   .colour = theme::players.at(player),
                                   .align = gfx::Align::centre,
                                   .shadow = theme::shadow};
        constexpr float widest = 110;
        const std::string name = own ? tr("You") : game_.name_of(player);
        const float margin = std::min(field.measure(name, style), widest) / 2 + 4;
        const bool fits_below = ship.y + below <= field_height - 8.0f;
        const Point at{std::clamp(ship.x, margin, field_width - margin),
                       fits_below ? ship.y + below : ship.y - below};
        draw_fitted(field.faded(calm ? 1 : opacity), name, at, widest, style);
    }

    void draw_link(const Canvas& field) const {
        const Point corner{field_width - 96, view::has_side_panels(field) ? 684.0f : 572.0f};
        const Canvas faint = field.faded(0.8f);
        const gfx::TextStyle style{.size = 14, .colour = theme::muted, .shadow = theme::shadow};
        if (game_.is_linked()) {
            // The plate keeps it legible over pale rock, and lets bullets show through.
            const std::string round_trip = round_trip_text(match_);
            field.rect({corner.x - 4, corner.y - 11, faint.measure(round_trip, style) + 36, 21},
                       gfx::faded(theme::space, 0.65f));
            draw_signal(faint, corner + Point{0, 6}, match_);
            faint.text(round_trip, corner + Point{28, 0}, style);
        }
        if (const std::uint32_t count = game_.room().spectators; count > 0)
            draw_fitted(faint, tr_count("{0} watching", "{0} watching", count), corner - Point{0, 20}, 92,
                        style);
    }

    UiContext& context_;
    OnlineGame& game_;
    net::Match& match_;
    RunDisplay display_;
    PromptBar bar_;
    PointerMap map_;

    Pilot pilot_;
    Point step_;
    std::deque<Point> steps_;  ///< The mouse has asked for these moves, one in each of the latest ticks.
    play::TickClock clock_;
    RunEndLinger linger_;
    Above above_ = Above::nothing;
    float stalled_seconds_ = 0;
    bool arriving_ = true, unfocused_ = false;
};

}  // namespace

ScreenPtr flight_screen(UiContext& context, OnlineGame& game) {
    return std::make_unique<FlightScreen>(context, game);
}

}  // namespace starwake::ui
