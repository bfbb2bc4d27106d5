#include <starwake/ui/screens.hpp>

#include "widgets/note.hpp"
#include "widgets/page_screen.hpp"

namespace starwake::ui {
namespace {

class MessageScreen final : public PageScreen {
public:
    MessageScreen(UiContext& context, std::string title, std::string text)
        : PageScreen(context, {.title = std::move(title), .trim = theme::hostile, .width = page_width}),
          text_(std::move(text)) {}

    void draw(const Canvas& window) override {
        layout_.header_height = note(view::field_canvas(window)).height();
        PageScreen::draw(window);
    }

private:
    Note note(const Canvas& page) const { return {page, text_, 16}; }

    MenuItems items() override {
        return {{tr("OK"), "", [] { return pop(); }}};
    }

    void draw_header(const Canvas& page, Rect area) override {
        note(page).draw(page, {page_middle, area.y}, layout_.trim);
    }

    std::string text_;
};

}  // namespace

ScreenPtr message_screen(UiContext& context, std::string title, std::string text) {
    context.sound("menu_refuse");
    return std::make_unique<MessageScreen>(context, std::move(title), std::move(text));
}

}  // namespace starwake::ui
