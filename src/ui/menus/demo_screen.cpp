#include <starwake/play/playback.hpp>
#include <starwake/ui/prompts.hpp>

#include "launch.hpp"
#include "pages.hpp"
#include "play/run_display.hpp"
#include "widgets/widgets.hpp"

namespace starwake::ui {
namespace {

constexpr Ticks demo_ticks = 40 * ticks_per_second;

/// A stage's opening is quiet, so the demo starts some way in.
play::RunPtr demo_run(UiContext& context) {
    context.services.content_service.finish_loading();
    const Content& content = context.services.content_service.catalogue();
    const auto any_of = [&](const auto& list) { return list[context.services.random() % list.size()]; };
    sim::Setup setup{.stages = {any_of(content.campaign.stages)}, .seed = fresh_seed(context)};
    setup.ships[0] = any_of(content.campaign.ships);
    setup.start_clock = content.stages[setup.stages.front()].ticks / 6;
    setup.power = (content.rules.max_power + 1) / 2;
    return context.services.content_service.start(setup);
}

class DemoScreen final : public Screen {
public:
    explicit DemoScreen(UiContext& context)
        : context_(context),
          run_(demo_run(context)),
          playback_(run_->timeline, demo_ticks, context.services.make_bot(run_->timeline.content())),
          display_(context),
          bar_(context) {}

    Transition update(const FrameInput& frame) override {
        if (Transition transition = bar_.update(prompts(), frame.controls)) return transition;
        if (!frame.controls.presses.empty() || !frame.controls.menu.empty() || frame.controls.pointer.pressed)
            return pop();
        for (int ticks = playback_.ticks_due(frame.elapsed); ticks > 0; --ticks) {
            if (playback_.at_end()) return pop();
            // A game that is left alone makes no noise.
            display_.advance(playback_, 0);
        }
        return stay();
    }

    bool is_demo() const override { return true; }
    BackdropKind backdrop() const override { return BackdropKind::still; }
    void draw_backdrop(const Canvas& window) override {
        display_.draw(window, run_->timeline, playback_.blend(), {.notices = false, .caption = tr("Demo")});
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        if (!view::has_side_panels(page))
            page.faded(0.85f).sprite("logo", {page_middle, 400}, fitted_size(page, "logo", {260, 100}));
        draw_footer(page, 656);
        bar_.draw(prompts(), page, prompts_position, page_width);
    }

private:
    std::vector<Prompt> prompts() {
        return {{MenuAction::confirm, tr("Play"), [this] { return replace(launch_arcade(context_)); }},
                {MenuAction::back, tr("Menu"), [] { return pop(); }}};
    }

    UiContext& context_;
    play::RunPtr run_;
    play::Playback playback_;
    RunDisplay display_;
    PromptBar bar_;
};

}  // namespace

ScreenPtr demo_screen(UiContext& context) {
    return std::make_unique<DemoScreen>(context);
}

}  // namespace starwake::ui
