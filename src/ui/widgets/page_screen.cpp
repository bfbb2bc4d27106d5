#include "page_screen.hpp"

namespace starwake::ui {
namespace {

class SimplePage final : public PageScreen {
public:
    SimplePage(UiContext& context, PageLayout layout, std::function<MenuItems()> make_items)
        : PageScreen(context, std::move(layout)), make_items_(std::move(make_items)) {}

private:
    MenuItems items() override { return make_items_(); }

    std::function<MenuItems()> make_items_;
};

}  // namespace

Transition PageScreen::update(const FrameInput& frame) {
    if (Transition transition = bar_.update(prompts(), frame.controls)) return transition;
    return menu_.update(items(), frame);
}

void PageScreen::draw(const Canvas& window) {
    constexpr float top = 16, bottom = 656, heading = 72, help = 64, padding = 8;
    const Canvas page = view::field_canvas(window);
    const MenuItems rows = items();

    const float header = layout_.header_height > 0 ? layout_.header_height + padding : 0;
    const float fixed = heading + header + 2 * padding + help;
    const int fitting = static_cast<int>((bottom - top - fixed) / layout_.row);
    const int shown = std::min(fitting, std::max(layout_.least_rows, static_cast<int>(rows.size())));
    const float list_height = static_cast<float>(shown) * layout_.row;
    const float y = (top + bottom - fixed - list_height) / 2;
    const float x = page_middle - layout_.width / 2;
    const Rect panel{x, y + heading + header, layout_.width, list_height + 2 * padding};

    draw_veil(page, 0.72f);
    draw_footer(page, 648);
    // A toast would lie over half of a heading at the top of the window.
    if (y > 32 || context_.toasts.empty()) draw_heading(page, layout_.title, y + 28, layout_.trim);
    if (header > 0) draw_header(page, {x, y + heading, layout_.width, layout_.header_height});
    theme::panel(page, panel, layout_.trim);
    menu_.draw(rows, page, panel.inset(padding), layout_.row);
    if (rows.empty()) {
        page.text_within(layout_.when_empty, panel.centre() - Point{0, 18}, panel.width - 32,
                         theme::centred(theme::item));
        page.text_within(layout_.empty_advice, panel.centre() + Point{0, 18}, panel.width - 32,
                         theme::centred(theme::in(theme::small, theme::muted)));
    } else {
        const Rect area{page_middle - page_width / 2, panel.bottom() + padding, page_width, 48};
        page.paragraph_within(rows[menu_.selected(rows.size())].help, area,
                              theme::centred(theme::in(theme::small, theme::muted)));
    }
    bar_.draw(prompts(), page, prompts_position, page_width + 32);
}

std::vector<Prompt> PageScreen::row_prompts() {
    const MenuItems rows = items();
    if (rows.empty()) return {back_prompt()};
    // The mouse selects rows on its way to the prompts, which must keep still for it.
    if (context_.device == input::Device::mouse) return {{MenuAction::confirm, tr("Select")}, back_prompt()};
    std::vector<Prompt> list;
    if (const MenuItem& row = rows[menu_.selected(rows.size())]; row.enabled) {
        if (row.adjust && !row.on) list = {{MenuAction::left, ""}, {MenuAction::right, tr("Change")}};
        if (row.choose || row.on) list.push_back({MenuAction::confirm, row.on ? tr("Switch") : row.verb});
    }
    list.push_back(back_prompt());
    return list;
}

MenuItem link_item(std::string label, std::string help, UiContext& context, ScreenMaker make) {
    return {std::move(label), std::move(help), [&context, make] { return push(make(context)); }};
}

ScreenPtr question_page(UiContext& context, Question question, std::function<Transition()> accept) {
    PageLayout layout{.title = question.text, .trim = theme::hostile, .width = 360};
    return simple_page(context, std::move(layout),
                       [question = std::move(question), accept = std::move(accept)] {
                           return MenuItems{{tr("Cancel"), question.warning, [] { return pop(); }},
                                            {question.verb, question.warning, accept}};
                       });
}

ScreenPtr simple_page(UiContext& context, PageLayout layout, std::function<MenuItems()> items) {
    return std::make_unique<SimplePage>(context, std::move(layout), std::move(items));
}

}  // namespace starwake::ui
