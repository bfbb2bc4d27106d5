#include <starwake/ui/screens.hpp>

#include "page_screen.hpp"

namespace starwake::ui {
namespace {

constexpr std::size_t most_toasts = 4;

float toast_seconds(const Toast& toast) {
    return toast.trouble ? 8 : 2.5f;
}

/// At most `most` lines, of which the last says if there were more.
std::vector<std::string> first_lines(const Canvas& canvas, std::string_view text, float width,
                                     std::size_t most) {
    std::vector<std::string> lines = canvas.wrap(text.substr(0, 4000), width, theme::small);
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    if (lines.size() > most) {
        lines.resize(most);
        lines.back() = "… and more";
    }
    return lines;
}

/// A panel that is as high as its lines need. Returns its bottom.
float draw_note(const Canvas& page, const std::vector<std::string>& lines, Rect area, Colour trim) {
    area.height = 16 + theme::small.line_height() * static_cast<float>(lines.size());
    page.rect(area, view::faded(theme::space, 0.8f));
    theme::panel(page, area, trim);
    Point at{area.x + 16, area.y + 20};
    for (const std::string& line : lines) {
        page.text(line, at, theme::small);
        at.y += theme::small.line_height();
    }
    return area.bottom();
}

class MessageScreen final : public PageScreen {
public:
    MessageScreen(Shell& shell, std::string title, std::string text)
        : PageScreen(shell, {.title = std::move(title), .trim = theme::hostile, .width = page_width}),
          text_(std::move(text)) {}

    void draw(const Canvas& window) override {
        lines_ = first_lines(view::field_canvas(window), text_, page_width - 32, 16);
        layout_.header_height = 16 + theme::small.line_height() * static_cast<float>(lines_.size());
        PageScreen::draw(window);
    }

private:
    MenuItems items() override {
        return {{"OK", "", [] { return pop(); }}};
    }
    void draw_header(const Canvas& page, Rect area) override { draw_note(page, lines_, area, layout_.trim); }

    std::string text_;
    std::vector<std::string> lines_;
};

}  // namespace

ScreenPtr message_screen(Shell& shell, std::string title, std::string text) {
    shell.sound("menu_refuse");
    return std::make_unique<MessageScreen>(shell, std::move(title), std::move(text));
}

void age_toasts(Shell& shell, float seconds) {
    std::vector<Toast>& toasts = shell.toasts;
    for (Toast& toast : toasts) toast.age += seconds;
    std::erase_if(toasts, [](const Toast& toast) { return toast.age > toast_seconds(toast); });
    if (toasts.size() > most_toasts) toasts.erase(toasts.begin(), toasts.end() - most_toasts);
}

void draw_toasts(const Shell& shell, const Canvas& window) {
    const Canvas page = view::field_canvas(window);
    float y = 8;
    for (const Toast& toast : shell.toasts) {
        const std::vector<std::string> lines = first_lines(page, toast.text, page_width - 32, 6);
        float width = 0;
        for (const std::string& line : lines) width = std::max(width, page.measure(line, theme::small) + 32);
        const float opacity =
            std::clamp(std::min(toast.age + 0.05f, toast_seconds(toast) - toast.age) * 6, 0.0f, 1.0f);
        y = 8 + draw_note(page.faded(opacity), lines, {page_middle - width / 2, y, width},
                          toast.trouble ? theme::fire : theme::accent);
    }
}

void draw_fault(std::string_view text, const Canvas& window) {
    if (text.empty()) return;
    const Canvas page = view::field_canvas(window);
    const Rect area{page_middle - page_width / 2, 136, page_width, 32};
    page.rect(area, theme::hostile);
    page.text("NOT LOADED: THE LAST GOOD VERSION GOES ON", area.centre(),
              theme::centred(theme::in(theme::small, theme::space)));
    draw_note(page, first_lines(page, text, page_width - 32, 9), {area.x, area.bottom(), area.width},
              theme::hostile);
}

}  // namespace starwake::ui
