#include "menu_row.hpp"

#include "widgets.hpp"

namespace starwake::ui {
namespace {

constexpr float row_margin = 20;

void draw_switch(const Canvas& page, Rect row, bool on) {
    const Rect track = Rect::around({row.right() - row_margin - 22, row.centre().y}, {44, 20});
    page.rect(track, on ? gfx::faded(theme::accent, 0.3f) : theme::space);
    page.outline(track, 1, on ? theme::accent : theme::disabled);
    page.rect({on ? track.right() - 20 : track.x + 4, track.y + 4, 16, 12},
              on ? theme::accent : theme::disabled);
    page.text(on ? tr("On") : tr("Off"), {track.x - 12, row.centre().y},
              theme::flush_right(theme::in(theme::small, on ? theme::text : theme::muted)));
}

void draw_slider(const Canvas& page, const MenuItem& item, Rect row, Colour colour) {
    const Rect track = slider_track(row);
    theme::gauge(page, track, *item.level, theme::accent);
    page.rect(Rect::around({track.x + track.width * *item.level, row.centre().y}, {6, 18}), colour);
    page.text(item.value, {row.right() - row_margin, row.centre().y},
              theme::flush_right(theme::in(theme::small, colour)));
}

/// Returns the width that the row's switch, slider, choice or value leaves for its label.
float label_room(const Canvas& page, const MenuItem& item, Rect row) {
    const float room = row.width - 2 * row_margin;
    if (item.on) return room * 0.72f;
    if (item.level) return slider_track(row).x - row.x - row_margin - 12;
    if (item.adjust) return room * 0.42f;
    return room - std::min(value_area(row).width, page.measure(item.value, theme::body)) - 16;
}

void draw_choice(const Canvas& page, const MenuItem& item, Rect row, Colour colour, bool selected) {
    const Rect area = value_area(row);
    const Colour arrows = selected ? theme::accent : theme::disabled;
    draw_chevron(page, {area.x + 6, area.centre().y}, {-1, 0}, arrows);
    draw_chevron(page, {area.right() - 6, area.centre().y}, {1, 0}, arrows);
    draw_fitted(page, item.value, area.centre(), area.width - 40,
                theme::centred(theme::in(theme::body, colour)));
}

}  // namespace

Rect value_area(Rect row) {
    const float width = row.width * 0.52f;
    return {row.right() - row_margin - width, row.y, width, row.height};
}

Rect slider_track(Rect row) {
    return {row.right() - row_margin - 224, row.centre().y - 3, 160, 6};
}

Rect button_area(const MenuItem& item, std::size_t button, Rect row) {
    const auto from_the_right = static_cast<float>(item.buttons.size() - button);
    return {row.right() - 8 - 72 * from_the_right, row.bottom() - 26, 68, 22};
}

void draw_menu_row(const Canvas& page, const MenuItem& item, Rect row, bool selected, bool centred) {
    for (std::size_t i = 0; i < item.buttons.size(); ++i) {
        const Rect box = button_area(item, i, row);
        page.rect(box, theme::slate);
        page.outline(box, 1, theme::accent);
        page.text_within(item.buttons[i].label, box.centre(), box.width - 4, theme::centred(theme::small));
    }
    if (item.paint) return item.paint(page, row, selected);
    const Colour resting = gfx::mix(theme::text, theme::muted, 0.45f);
    const Colour colour = !item.enabled ? theme::disabled : selected ? gfx::white : resting;
    const float room = row.width - 2 * row_margin;
    if (centred) {
        return draw_fitted(page, item.label, row.centre(), room,
                           theme::shadowed(theme::centred(theme::in(theme::item, colour))));
    }
    draw_fitted(page, item.label, {row.x + row_margin, row.centre().y}, label_room(page, item, row),
                theme::in(theme::body, colour));
    if (item.on) {
        draw_switch(page, row, *item.on);
    } else if (item.level) {
        draw_slider(page, item, row, colour);
    } else if (item.adjust) {
        draw_choice(page, item, row, colour, selected);
    } else {
        draw_fitted(page, item.value, {row.right() - row_margin, row.centre().y}, value_area(row).width,
                    theme::flush_right(theme::in(theme::body, !item.enabled ? colour
                                                              : selected    ? theme::accent
                                                                            : theme::muted)));
    }
}

}  // namespace starwake::ui
