#include <starwake/play/playback.hpp>
#include <starwake/ui/prompts.hpp>
#include <starwake/view/killer_mark.hpp>

#include "pages.hpp"
#include "session_view.hpp"
#include "widgets/widgets.hpp"

namespace starwake::ui {
namespace {

constexpr Ticks review_ticks = 2 * ticks_per_second;
/// The picture slows from the first speed to the second, in per cent, as the hit nears.
constexpr int review_first_speed = 70, review_last_speed = 20;
/// The fire button is also "confirm", and is still being pressed when the review begins.
constexpr float review_guard_seconds = 0.5f;

std::string cause_of(const sim::Event& hit, const Content& content) {
    switch (static_cast<sim::Threat>(hit.value)) {
        case sim::Threat::bullet:
            return content.bullets.all[hit.kind].is_laser() ? tr("Caught by a laser") : tr("Hit by a bullet");
        case sim::Threat::monster:
            return tr("Collision: {0}", view::monster_name(content.monsters.all[hit.kind]));
        case sim::Threat::wall:
            break;
    }
    return tr("Crushed by a wall");
}

class DeathReviewScreen final : public Screen {
public:
    DeathReviewScreen(UiContext& context, SessionView& game)
        : context_(context),
          game_(game),
          bar_(context),
          present_(game.world().tick),
          hit_(game.session().last_hit().value_or(replay::Mark{present_})),
          playback_(game.session().timeline(), hit_.tick),
          over_(!game.running()) {
        // The run must be saved before its timeline is moved.
        game.session().checkpoint();
        mark_.hit = hit_.event;
        game_.shows_results = game_.invites = false;
        playback_.seek(hit_.tick - review_ticks);
        game_.display().reset();
    }

    Transition update(const FrameInput& frame) override {
        age_ += frame.seconds();
        game_.display().heed_hotkeys(frame.controls);
        const int speed =
            review_last_speed + (review_first_speed - review_last_speed) * ticks_left() / review_ticks;
        for (int ticks = playback_.ticks_due(frame.elapsed, speed); ticks > 0 && !held_; --ticks) {
            held_ = playback_.at_end();
            if (!held_) advance();
        }
        game_.blend = held_ ? 1 : playback_.blend();
        if (frame.controls.has(MenuAction::pause) || frame.controls.has(MenuAction::back)) return go_on();
        if (age_ < review_guard_seconds) return stay();
        return frame.controls.pointer.second_pressed ? go_on() : bar_.update(prompts(), frame.controls);
    }

    void draw(const Canvas& window) override {
        view::draw_killer_mark(window, game_.world(), game_.content(), mark_, game_.blend);
        const Canvas page = view::field_canvas(window);
        const bool ship_is_low = view::to_float(mark_.hit.position.y) > 300;
        const float top = ship_is_low ? 64 : 480;
        theme::banner(page, {0, top, field_width, 140}, theme::hostile);
        page.text_within(over_ ? tr("GAME OVER") : tr("REVIEW"), {page_middle, top + 32}, page_width,
                         theme::centred(theme::heading));
        draw_fitted(page, cause_of(mark_.hit, game_.content()), {page_middle, top + 66}, page_width,
                    theme::centred(theme::in(theme::body, theme::hostile)));
        theme::gauge(page, {200, top + 86, 200, 3}, 1 - static_cast<float>(ticks_left()) / review_ticks,
                     theme::hostile);
        bar_.draw(prompts(), page, {page_middle, top + 116}, page_width + 32);
    }

    void closing() override { return_to_present(); }
    bool at_rest() const override { return held_; }
    std::optional<gfx::MusicCue> music() const override {
        return over_ ? gfx::MusicCue{} : game_.music(0.4f);
    }

private:
    int ticks_left() const {
        return static_cast<int>(std::clamp<std::int64_t>(hit_.tick - game_.world().tick, 0, review_ticks));
    }

    void advance() {
        game_.display().advance(playback_, 0.4f);
        if (const std::optional<Vec2> position = view::killer_position(game_.world(), mark_.hit)) {
            mark_.path.push_back(*position);
        }
    }

    void return_to_present() {
        if (std::exchange(returned_, true)) return;
        game_.session().timeline().seek(present_);
        game_.display().reset();
        game_.blend = 1;
    }

    Transition go_on() {
        return_to_present();
        return over_ ? replace(result_screen(context_, game_)) : pop();
    }

    std::vector<Prompt> prompts() {
        return {{MenuAction::confirm, over_ ? tr("Next") : tr("Fly on"), [this] { return go_on(); }},
                {context_.either(input::Scancode::r, input::PadButton::left_shoulder),
                 tr("Retry from 5 s earlier"),
                 [this] {
                     return_to_present();
                     game_.retry();
                     return pop();
                 }},
                {MenuAction::alternate, tr("Restart"), [this] {
                     return_to_present();
                     game_.restart();
                     return pop();
                 }}};
    }

    UiContext& context_;
    SessionView& game_;
    PromptBar bar_;
    view::KillerMark mark_;
    std::int64_t present_;
    replay::Mark hit_;
    play::Playback playback_;
    bool over_;
    bool held_ = false;  ///< The picture is held on the hit.
    bool returned_ = false;
    float age_ = 0;
};

}  // namespace

ScreenPtr death_review_screen(UiContext& context, SessionView& game) {
    return std::make_unique<DeathReviewScreen>(context, game);
}

}  // namespace starwake::ui
