#include "pages.hpp"
#include "widgets.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

/// Work is done in slices this long, so that the window answers and the bar moves.
constexpr std::chrono::milliseconds catch_up_slice{50};

class CatchUpScreen final : public Screen {
public:
    CatchUpScreen(Shell& shell, RunPtr run, ScreenPtr (*next)(Shell&, RunPtr))
        : shell_(shell), run_(std::move(run)), next_(next) {}

    Transition update(const Frame& frame) override {
        if (frame.controls.has(MenuAction::back) || frame.controls.pointer.second_pressed) return pop();
        replay::Timeline& timeline = run_->timeline;
        const auto deadline = std::chrono::steady_clock::now() + catch_up_slice;
        while (std::chrono::steady_clock::now() < deadline) {
            const std::int64_t before = timeline.tick();
            timeline.advance();
            if (timeline.tick() != before) continue;
            warn_of_difference();
            return replace(next_(shell_, std::move(run_)));
        }
        return stay();
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const auto length = static_cast<float>(std::max<std::int64_t>(1, run_->timeline.length()));
        draw_veil(page, 0.8f);
        page.text("RETRACING THE RUN", {page_middle, 330}, theme::centred(theme::label));
        theme::gauge(page, {160, 356, 280, 6}, static_cast<float>(run_->timeline.tick()) / length,
                     theme::accent);
    }

private:
    void warn_of_difference() {
        const std::vector<std::uint8_t>& recorded = run_->recorded_checks;
        const auto difference = std::ranges::mismatch(recorded, run_->timeline.checks()).in1;
        if (difference == recorded.end()) return;
        shell_.complain(fmt::format("From {} on, this is not the run that was recorded.",
                                    clock_text(difference - recorded.begin())));
    }

    Shell& shell_;
    RunPtr run_;
    ScreenPtr (*next_)(Shell&, RunPtr);
};

}  // namespace

ScreenPtr catch_up_screen(Shell& shell, RunPtr run, ScreenPtr (*next)(Shell&, RunPtr)) {
    return std::make_unique<CatchUpScreen>(shell, std::move(run), next);
}

ScreenPtr replay_screen(Shell& shell, RunPtr run) {
    return catch_up_screen(shell, std::move(run), viewer_screen);
}

}  // namespace starwake::ui
