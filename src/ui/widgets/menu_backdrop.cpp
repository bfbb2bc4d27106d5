#include "menu_backdrop.hpp"

#include "widgets.hpp"

namespace starwake::ui {

void MenuBackdrop::draw(const Canvas& window, double time) {
    const Canvas page = view::field_canvas(window);
    const Rect whole = page.bounds();
    stars_.draw(page, whole, view::menu_background(), time * 20);
    page.scenery("title_planet", {whole.right() * 0.6f + 290, whole.bottom() - 20}, {640, 640});
}

}  // namespace starwake::ui
