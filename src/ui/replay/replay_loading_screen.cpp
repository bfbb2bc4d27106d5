#include <starwake/ui/prompts.hpp>
#include <starwake/ui/services.hpp>

#include "pages.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace starwake::ui {
namespace {

/// Work is done in slices this long, so that the window answers and the bar moves.
constexpr std::chrono::milliseconds catch_up_slice{50};

/// Runs a recorded run to its end, and gives way to what `next` makes of it.
class ReplayLoadingScreen final : public Screen {
public:
    ReplayLoadingScreen(UiContext& context, play::RunPtr run, ScreenPtr (*next)(UiContext&, play::RunPtr))
        : context_(context), bar_(context), run_(std::move(run)), next_(next) {}

    Transition update(const FrameInput& frame) override {
        if (Transition transition = bar_.update(prompts(), frame.controls)) return transition;
        replay::Timeline& timeline = run_->timeline;
        const auto deadline = std::chrono::steady_clock::now() + catch_up_slice;
        while (std::chrono::steady_clock::now() < deadline) {
            const std::int64_t before = timeline.tick();
            timeline.advance();
            if (timeline.tick() != before) continue;
            borrow_art();
            return replace(next_(context_, std::move(run_)));
        }
        return stay();
    }

    void draw(const Canvas& window) override {
        const auto length = static_cast<float>(std::max<std::int64_t>(1, run_->timeline.length()));
        draw_progress("Retracing the run", static_cast<float>(run_->timeline.tick()) / length, window);
        bar_.draw(prompts(), view::field_canvas(window), prompts_position, page_width);
    }

private:
    static std::vector<Prompt> prompts() {
        return {{MenuAction::back, "Cancel", [] { return pop(); }}};
    }

    void borrow_art() {
        const std::vector<std::string> missing = context_.services.content_service.use_replay_art(*run_);
        if (missing.empty()) return;
        context_.complain(
            fmt::format("This run plays the same, but lacks the art and sound of: {}. To have them, put each "
                        "in your mods folder.",
                        fmt::join(missing, ", ")));
    }

    UiContext& context_;
    PromptBar bar_;
    play::RunPtr run_;
    ScreenPtr (*next_)(UiContext&, play::RunPtr);
};

ScreenPtr fly_on(UiContext& context, play::RunPtr run) {
    if (const auto fault = play::discrepancy(*run))
        context.complain("This run's file is false: " + *fault + ".");
    return play_screen(context, std::move(run));
}

}  // namespace

ScreenPtr resume_screen(UiContext& context, const std::string& name) {
    return std::make_unique<ReplayLoadingScreen>(context, context.services.saves.open_suspended(name),
                                                 fly_on);
}

ScreenPtr replay_screen(UiContext& context, play::RunPtr run) {
    return std::make_unique<ReplayLoadingScreen>(context, std::move(run), viewer_screen);
}

}  // namespace starwake::ui
