// What is drawn over whichever screen is up.

#include <starwake/language/tr.hpp>
#include <starwake/ui/screens.hpp>

#include "note.hpp"

namespace starwake::ui {
namespace {

constexpr std::size_t most_toasts = 4;

float toast_seconds(const Toast& toast) {
    return toast.is_error ? 8 : 2.5f;
}

}  // namespace

void age_toasts(UiContext& context, float seconds) {
    std::vector<Toast>& toasts = context.toasts;
    for (Toast& toast : toasts) toast.age += seconds;
    std::erase_if(toasts, [](const Toast& toast) { return toast.age > toast_seconds(toast); });
    if (toasts.size() > most_toasts) toasts.erase(toasts.begin(), toasts.end() - most_toasts);
}

void draw_toasts(const UiContext& context, const Canvas& window) {
    const Canvas page = view::field_canvas(window);
    float y = 8;
    for (const Toast& toast : context.toasts) {
        Note note{page, toast.text, 6};
        note.shrink(page);
        const float opacity =
            std::clamp(std::min(toast.age + 0.05f, toast_seconds(toast) - toast.age) * 6, 0.0f, 1.0f);
        note.draw(page.faded(opacity), {page_middle, y}, toast.is_error ? theme::fire : theme::accent);
        y += note.height() + 8;
    }
}

void draw_progress(std::string_view task, float share, const Canvas& window) {
    const Canvas page = view::field_canvas(window);
    draw_veil(page, 0.8f);
    page.text(theme::capitals(tr(task)), {page_middle, 330}, theme::centred(theme::label));
    theme::gauge(page, {160, 356, 280, 6}, share, theme::accent);
}

void draw_fault(std::string_view text, const Canvas& window) {
    if (text.empty()) return;
    const Canvas page = view::field_canvas(window);
    const Rect area{page_middle - page_width / 2, 136, page_width, 32};
    page.rect(area, theme::hostile);
    page.text_within(tr("NOT LOADED: THE LAST GOOD VERSION GOES ON"), area.centre(), area.width - 16,
                     theme::centred(theme::in(theme::small, theme::space)));
    Note{page, text, 9}.draw(page, {page_middle, area.bottom()}, theme::hostile);
}

}  // namespace starwake::ui
