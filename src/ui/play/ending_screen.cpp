#include <starwake/ui/prompts.hpp>
#include <starwake/ui/services.hpp>

#include "modes/mode_cards.hpp"
#include "pages.hpp"
#include "widgets/widgets.hpp"

namespace starwake::ui {
namespace {

constexpr float page_seconds = 11, page_fade_seconds = 0.8f;
/// Fire is also "confirm", and is still being pressed when the ending begins.
constexpr float page_guard_seconds = 1.2f;

const Epilogue* epilogue_for(const Content& catalogue, const play::Run& run) {
    const sim::World& world = run.timeline.world();
    const Content& flown = run.timeline.content();
    const ShipId ship = catalogue.ships.find(flown.ships[world.players[0].ship_kind].id);
    const bool secret = is_in_secret_stage(run, catalogue);
    for (const Epilogue& epilogue : catalogue.campaign.endings) {
        if ((!epilogue.ship || epilogue.ship == ship) && (!epilogue.secret || secret)) return &epilogue;
    }
    return nullptr;
}

class EndingScreen final : public Screen {
public:
    /// The epilogue has at least one page.
    EndingScreen(UiContext& context, Epilogue epilogue, std::function<Transition()> go_on,
                 std::function<Transition()> skip)
        : bar_(context), epilogue_(std::move(epilogue)), go_on_(std::move(go_on)), skip_(std::move(skip)) {}

    Transition update(const FrameInput& frame) override {
        age_ += frame.seconds();
        if (Transition transition = bar_.update(prompts(), frame.controls)) return transition;
        return age_ > page_seconds || frame.controls.pointer.pressed ? turn_page() : stay();
    }

    BackdropKind backdrop() const override { return BackdropKind::moving; }
    void draw_backdrop(const Canvas& window) override { window.rect(window.bounds(), gfx::rgb(0x04060F)); }
    std::optional<gfx::MusicCue> music() const override { return gfx::MusicCue{epilogue_.music}; }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const float width = std::min(page.bounds().width, 864.0f);
        const gfx::Size size{width, width * 9 / 16};
        const Rect frame = Rect::around({page_middle, 268}, size);
        const auto shown_from = [&](float start) {
            return page.faded(
                std::clamp(std::min(age_ - start, page_seconds - age_) / page_fade_seconds, 0.0f, 1.0f));
        };
        const EpiloguePage& present = epilogue_.pages[page_];
        if (!present.picture.empty()) shown_from(0).scenery(present.picture, frame.centre(), size);
        if (page_ + 1 < epilogue_.pages.size() && !epilogue_.pages[page_ + 1].picture.empty())
            page.preload(epilogue_.pages[page_ + 1].picture, size);
        const Rect words =
            Rect::around({page_middle, frame.bottom() + 78}, {std::min(width - 48, 720.0f), 120});
        shown_from(0.4f).paragraph_within(tr(present.text), words, theme::centred(theme::body));
        bar_.draw(prompts(), page, prompts_position, page_width);
    }

private:
    Transition turn_page() {
        if (age_ < page_guard_seconds) return stay();
        if (page_ + 1 == epilogue_.pages.size()) return go_on_();
        ++page_;
        age_ = 0;
        return stay();
    }

    std::vector<Prompt> prompts() {
        return {{MenuAction::confirm, tr("Next"), [this] { return turn_page(); }},
                {MenuAction::back, tr("Skip"), skip_}};
    }

    PromptBar bar_;
    Epilogue epilogue_;
    std::function<Transition()> go_on_, skip_;
    std::size_t page_ = 0;
    float age_ = 0;  ///< The page has been up for this many seconds.
};

}  // namespace

ScreenPtr ending_screen(UiContext& context, const play::Run& run, const std::function<Transition()>& finish) {
    // A continued run has its replay's content, which holds no words.
    const Content& catalogue = context.services.content_service.catalogue();
    const Epilogue* found = epilogue_for(catalogue, run);
    const Epilogue epilogue = found != nullptr ? *found : Epilogue{};
    const auto credits = [&context, finish,
                          roll = Roll{catalogue.campaign.ending, catalogue.campaign.credits, epilogue.music,
                                      tr("Skip")}] { return credits_screen(context, roll, finish); };
    if (epilogue.pages.empty()) return credits();
    return std::make_unique<EndingScreen>(
        context, epilogue, [credits] { return replace(credits()); }, finish);
}

}  // namespace starwake::ui
