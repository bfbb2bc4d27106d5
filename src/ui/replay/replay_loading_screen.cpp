#include <starwake/ui/prompts.hpp>
#include <starwake/ui/services.hpp>

#include "pages.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>

namespace starwake::ui {
namespace {

/// Work is done in slices this long, so that the window answers and the bar moves.
constexpr std::chrono::milliseconds catch_up_slice{50};

/// Opens a recorded run and plays it to its end, and gives way to what `next` makes of it.
class ReplayLoadingScreen final : public Screen {
public:
    ReplayLoadingScreen(UiContext& context, std::function<play::RunPtr()> open,
                        ScreenPtr (*next)(UiContext&, play::RunPtr))
        : context_(context),
          bar_(context),
          opening_(std::async(std::launch::async, std::move(open))),
          next_(next) {}

    Transition update(const FrameInput& frame) override {
        if (Transition transition = bar_.update(prompts(), frame.controls)) return transition;
        const auto deadline = std::chrono::steady_clock::now() + catch_up_slice;
        if (!run_ && opening_.wait_until(deadline) != std::future_status::ready) return stay();
        try {
            if (!run_) run_ = opening_.get();
        } catch (const UserError& error) {
            return replace(message_screen(context_, tr("That did not work"), error.what()));
        }
        replay::Timeline& timeline = run_->timeline;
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
        const std::int64_t done = run_ ? run_->timeline.tick() : 0,
                           length = run_ ? run_->timeline.length() : 0;
        draw_progress(tr_later("Retracing the run"),
                      static_cast<float>(done) / static_cast<float>(std::max<std::int64_t>(1, length)),
                      window);
        bar_.draw(prompts(), view::field_canvas(window), prompts_position, page_width);
    }

private:
    static std::vector<Prompt> prompts() {
        return {{MenuAction::back, tr("Cancel"), [] { return pop(); }}};
    }

    void borrow_art() {
        const std::vector<std::string> missing = context_.services.content_service.use_replay_art(*run_);
        if (missing.empty()) return;
        context_.complain(
            tr("This run plays the same, but lacks the art and sound of: {0}. To have them, put each "
               "in your mods folder.",
               fmt::join(missing, ", ")));
    }

    UiContext& context_;
    PromptBar bar_;
    std::future<play::RunPtr> opening_;
    play::RunPtr run_;
    ScreenPtr (*next_)(UiContext&, play::RunPtr);
};

ScreenPtr fly_on(UiContext& context, play::RunPtr run) {
    if (const auto fault = play::discrepancy(*run))
        context.complain(tr("This run's file is false: {0}.", *fault));
    return play_screen(context, std::move(run));
}

}  // namespace

ScreenPtr resume_screen(UiContext& context, const std::string& name) {
    const auto open = [&saves = context.services.saves, name] { return saves.open_suspended(name); };
    return std::make_unique<ReplayLoadingScreen>(context, open, fly_on);
}

ScreenPtr replay_screen(UiContext& context, std::function<play::RunPtr()> open) {
    return std::make_unique<ReplayLoadingScreen>(context, std::move(open), viewer_screen);
}

ScreenPtr saved_replay_screen(UiContext& context, const std::string& name) {
    return replay_screen(context,
                         [&saves = context.services.saves, name] { return saves.open_replay(name); });
}

}  // namespace starwake::ui
