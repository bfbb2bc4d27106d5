#include <starwake/ui/prompts.hpp>
#include <starwake/ui/services.hpp>

#include "launch.hpp"
#include "pages.hpp"
#include "widgets/menu_backdrop.hpp"
#include "widgets/widgets.hpp"

namespace starwake::ui {
namespace {

constexpr float roll_speed = 36;  ///< The speed is in units a second.
constexpr float roll_top = 40, roll_bottom = 520, roll_fade = 96;

class CreditsScreen final : public Screen {
public:
    CreditsScreen(UiContext& context, Roll roll, std::function<Transition()> finish)
        : context_(context),
          bar_(context),
          roll_(std::move(roll)),
          finish_(std::move(finish)),
          rolled_(roll_.story.empty() ? 440 : 200) {}

    Transition update(const FrameInput& frame) override {
        const input::PlayerControls held = frame.take_tick(0);
        const bool pressing =
            held.holds(input::Action::fire) || held.holds(input::Action::down) || frame.controls.pointer.held;
        // Fire that is still held from the last boss must not rush the ending.
        has_let_go_ = has_let_go_ || !pressing;
        const bool hurried = pressing && has_let_go_;
        rolled_ += frame.seconds() * roll_speed * (hurried ? 6 : 1);
        if (length_ > 0 && rolled_ > length_ + roll_bottom - roll_top) return finish_();
        return bar_.update(prompts(), frame.controls);
    }

    BackdropKind backdrop() const override { return BackdropKind::moving; }
    std::optional<gfx::MusicCue> music() const override { return gfx::MusicCue{roll_.music}; }

    void draw_backdrop(const Canvas& window) override {
        sky_.draw(window, context_.time * 3);
        const Canvas page = view::field_canvas(window);
        draw_veil(page, 0.35f);
        const Content& content = context_.services.content_service.catalogue();
        draw_ship(page.moved({page_middle + 24 * wave(context_.time, 9), 580}).scaled(1.5f),
                  content.ships[chosen_ship(context_, 0)], {}, context_.time);
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const float start = roll_bottom - rolled_;
        float y = start;
        for (const std::string& paragraph : roll_.story)
            y = draw_lines(page, tr(paragraph), y, theme::item) + 40;
        page.faded(visibility(y + 100))
            .sprite("logo", {page_middle, y + 100}, fitted_size(page, "logo", {400, 120}));
        y += 200;
        for (const std::string& line : roll_.credits) {
            y = line.starts_with("# ") ? draw_lines(page, theme::capitals(tr(line.substr(2))), y + 32,
                                                    theme::in(theme::label, theme::accent)) +
                                             8
                                       : draw_lines(page, tr(line), y, theme::body);
        }
        if (language::is_translating()) y = draw_lines(page, translation_notice(), y + 32, theme::small);
        length_ = y - start;
        bar_.draw(prompts(), page, prompts_position, page_width);
    }

private:
    static float visibility(float y) {
        return std::clamp(std::min(y - roll_top, roll_bottom - y) / roll_fade, 0.0f, 1.0f);
    }

    /// Returns where the next line goes.
    static float draw_lines(const Canvas& page, std::string_view text, float y, const gfx::TextStyle& style) {
        for (const std::string& line : page.wrap(text, 480, style)) {
            if (visibility(y) > 0) {
                page.faded(visibility(y))
                    .text(line, {page_middle, y}, theme::shadowed(theme::centred(style)));
            }
            y += style.line_height();
        }
        return y;
    }

    std::vector<Prompt> prompts() const { return {{MenuAction::back, roll_.way_out, finish_}}; }

    UiContext& context_;
    PromptBar bar_;
    MenuBackdrop sky_;
    bool has_let_go_ = false;
    Roll roll_;
    std::function<Transition()> finish_;
    float rolled_;
    float length_ = 0;  ///< The length is known once it has been drawn.
};

}  // namespace

ScreenPtr credits_screen(UiContext& context, Roll roll, std::function<Transition()> finish) {
    return std::make_unique<CreditsScreen>(context, std::move(roll), std::move(finish));
}

}  // namespace starwake::ui
