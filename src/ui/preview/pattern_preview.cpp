#include <starwake/ui/pattern_preview.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <starwake/math/trig.hpp>
#include <starwake/play/tick_clock.hpp>
#include <starwake/ui/prompts.hpp>
#include <starwake/view/layout.hpp>
#include <starwake/view/playhead.hpp>
#include <starwake/view/theme.hpp>

#include "widgets/note.hpp"

namespace starwake::ui {
namespace {

class PatternPreview final : public Screen {
public:
    PatternPreview(UiContext& context, std::string title, PatternSource source,
                   pattern::SandboxOptions options, std::optional<std::int64_t> last_tick)
        : bar_{context},
          title_{std::move(title)},
          source_{std::move(source)},
          options_{options},
          last_tick_{last_tick} {}

    Transition update(const FrameInput& frame) override {
        if (std::optional<PatternReading> reading = source_()) take(std::move(*reading));
        if (frame.controls.pointer.moved) aim_at(map_.position_of(frame.controls.pointer));
        for (int ticks = paused_ ? 0 : clock_.advance(frame.elapsed); ticks > 0; --ticks) {
            if (run_ && run_->tick() == last_tick_) return pop();
            step();
        }
        return bar_.update(prompts(), frame.controls);
    }

    void draw(const gfx::Canvas& window) override {
        const gfx::Canvas page = view::field_canvas(window);
        map_ = PointerMap{page};
        window.rect(window.bounds(), gfx::rgb(0x050711));
        const gfx::Canvas field = page.clipped(view::field_area);
        draw_field(field);
        if (run_) draw_bullets(field);
        draw_status(page);
        draw_faults(page);
        bar_.draw(prompts(), page, {field_width / 2.0f, field_height - 24}, page.bounds().width);
    }

private:
    std::vector<Prompt> prompts() {
        return {
            {input::MenuAction::confirm, paused_ ? "Play" : "Pause", staying([this] { paused_ = !paused_; })},
            {input::MenuAction::right, "Step", staying([this] {
                 paused_ = true;
                 step();
             })},
            {input::Control{input::Scancode::r}, "Restart", staying([this] { restart(); })},
            {input::MenuAction::alternate, "Rank", staying([this] { next_rank(); })},
            {input::MenuAction::back, "Quit", [] { return pop(); }}};
    }

    void aim_at(gfx::Point position) {
        target_ = {std::lround(std::clamp<float>(position.x, 0, field_width)),
                   std::lround(std::clamp<float>(position.y, 0, field_height))};
    }

    void take(PatternReading reading) {
        if (!reading.program) {
            reading_.faults = std::move(reading.faults);
            return;
        }
        reading_ = std::move(reading);
        restart();
    }

    void restart() {
        if (reading_.program) run_.emplace(*reading_.program, options_);
    }

    /// The rank goes from normal to hard, extreme and easy, and round again.
    void next_rank() {
        options_.set_difficulty((options_.difficulty() + 1) % static_cast<int>(difficulty_names.size()));
        restart();
    }

    void step() {
        if (!run_) return;
        if (run_->over() && !run_->met_limit() && !last_tick_) {
            ++options_.seed;
            restart();
        }
        run_->step(target_);
    }

    void draw_field(const gfx::Canvas& field) const {
        constexpr int spacing = 100;
        field.rect(view::field_area, view::theme::space);
        for (int i = spacing; i < field_height; i += spacing) {
            field.rect({static_cast<float>(i), 0, 1, field_height}, view::theme::slate);
            field.rect({0, static_cast<float>(i), field_width, 1}, view::theme::slate);
        }
        field.outline(view::field_area, 1, view::theme::rule);
        const gfx::Point target = view::to_point(target_);
        field.ring(target, 14, 1.5F, view::theme::accent);
        field.disc(target, 3, view::theme::accent);
        if (run_) field.ring(view::to_point(run_->emitter()), 12, 3, view::theme::fire);
    }

    void draw_bullets(const gfx::Canvas& field) const {
        const float behind = paused_ ? 0 : clock_.blend() - 1;
        const std::size_t fresh = run_->bullets().size() - run_->fired().size();
        for (const pattern::PatternSandbox::Bullet& bullet : run_->bullets().first(fresh)) {
            const BulletDef& kind = reading_.bullets[bullet.style + 1];
            const Angle heading =
                bullet.velocity != Vec2{} ? direction_of(bullet.velocity) : bullet.direction;
            const float degrees = kind.look.facing == Facing::motion
                                      ? std::ldexp(static_cast<float>(heading.raw()), -32) * 360
                                      : 0;
            field.sprite(kind.look.frames.empty() ? kind.id : kind.look.frames.front(),
                         view::to_point(bullet.position) + view::to_point(bullet.velocity) * behind,
                         view::to_size(kind.size),
                         {.angle = degrees,
                          .tint = view::to_colour(kind.look.tint),
                          .playhead = view::playhead_of(kind.look, 0)});
        }
    }

    void draw_status(const gfx::Canvas& page) const {
        const gfx::Canvas glass = page.faded(0.85F);
        glass.rect({1, 1, field_width - 2, 39}, view::theme::space);
        glass.rect({1, field_height - 48, field_width - 2, 47}, view::theme::space);
        const std::string figures = fmt::format(
            "{}    tick {}    bullets {}",
            options_.extreme ? "extreme" : fmt::format("rank {:.2f}", view::to_float(options_.rank.fixed())),
            run_ ? run_->tick() : 0, run_ ? run_->bullets().size() : 0);
        page.text(page.elide(title_, 264, view::theme::small), {16, 20}, view::theme::small);
        page.text(figures, {296, 20}, view::theme::in(view::theme::small, view::theme::muted));
    }

    void draw_faults(const gfx::Canvas& page) const {
        std::string faults = reading_.faults;
        if (run_ && run_->met_limit())
            faults += "A script met a limit on steps, bullets or depth, and was stopped.\n";
        if (faults.empty()) return;
        const Note note{page, faults, 12};
        note.draw(page, {page_middle, field_height - 64 - note.height()}, view::theme::fire);
    }

    PromptBar bar_;
    std::string title_;
    PatternSource source_;
    pattern::SandboxOptions options_;
    std::optional<std::int64_t> last_tick_;
    PatternReading reading_;
    std::optional<pattern::PatternSandbox> run_;
    play::TickClock clock_;
    PointerMap map_;
    Vec2 target_ = pattern::PatternSandbox::usual_target;
    bool paused_ = false;
};

}  // namespace

ScreenPtr pattern_preview(UiContext& context, std::string title, PatternSource source,
                          pattern::SandboxOptions options, std::optional<std::int64_t> last_tick) {
    return std::make_unique<PatternPreview>(context, std::move(title), std::move(source), options, last_tick);
}

}  // namespace starwake::ui
