#include <starwake/ui/menu.hpp>

#include "menu_row.hpp"
#include "widgets.hpp"

#include <cmath>

namespace starwake::ui {
namespace {

bool is_plain(const MenuItem& item) {
    return item.value.empty() && !item.on && !item.paint;
}

int rows_within(Rect area, float row) {
    return static_cast<int>(area.height / row + 0.01f);
}

}  // namespace

int Menu::selected(const MenuItems& items) const {
    return std::min(selected_, static_cast<int>(items.size()) - 1);
}

void Menu::select(int index) {
    selected_ = index;
    bar_ = static_cast<float>(index);
}

Transition Menu::update(const MenuItems& items, const Frame& frame) {
    if (items.empty()) return stay();
    selected_ = selected(items);
    bar_ += (static_cast<float>(selected_) - bar_) * (1 - std::exp(-30 * frame.seconds()));
    for (const MenuAction action : frame.controls.menu) {
        // An action that changes something leaves the items out of date.
        const bool moves = action == MenuAction::up || action == MenuAction::down;
        Transition transition = act(items, action);
        if (!moves) return transition;
    }
    return point(items, frame.controls.pointer);
}

Transition Menu::act(const MenuItems& items, MenuAction action) {
    const auto count = static_cast<int>(items.size());
    switch (action) {
        case MenuAction::up:
            move_to((selected_ + count - 1) % count);
            break;
        case MenuAction::down:
            move_to((selected_ + 1) % count);
            break;
        case MenuAction::left:
            adjust(items[selected_], -1);
            break;
        case MenuAction::right:
            adjust(items[selected_], 1);
            break;
        case MenuAction::confirm:
            return choose(items[selected_]);
        default:
            break;
    }
    return stay();
}

Transition Menu::point(const MenuItems& items, const view::Pointer& pointer) {
    const auto count = static_cast<int>(items.size());
    const Point place = (pointer.position - origin_) * (1 / scale_);
    const Rect track = slider_track(area_);
    if (pointer.wheel != 0) move_to(std::clamp(selected_ + (pointer.wheel > 0 ? -1 : 1), 0, count - 1));

    const int row = area_.contains(place) ? first_ + static_cast<int>((place.y - area_.y) / row_) : count;
    if (!dragging_ && row < count && (pointer.moved || pointer.pressed)) {
        move_to(row);
        if (pointer.pressed && !items[row].slide) return click(items[row], place.x);
        dragging_ = pointer.pressed && place.x > track.x - 16;
    }
    if (dragging_ && items[selected_].slide) {
        items[selected_].slide(std::clamp((place.x - track.x) / track.width, 0.0f, 1.0f));
    }
    if (dragging_ && !pointer.held) shell_.sound("menu_move");
    dragging_ &= pointer.held;
    return stay();
}

Transition Menu::click(const MenuItem& item, float x) {
    if (!item.adjust) return choose(item);
    const Rect value = value_area(area_);
    adjust(item, x > value.x - 24 && x < value.x + value.width / 3 ? -1 : 1);
    return stay();
}

Transition Menu::choose(const MenuItem& item) {
    if (!item.enabled) {
        shell_.sound("menu_refuse");
    } else if (item.choose) {
        shell_.sound("menu_confirm");
        return item.choose();
    } else {
        adjust(item, 1);
    }
    return stay();
}

void Menu::adjust(const MenuItem& item, int step) {
    if (!item.enabled || !item.adjust) return;
    shell_.sound("menu_move");
    item.adjust(step);
}

void Menu::move_to(int index) {
    if (index == selected_) return;
    shell_.sound("menu_move");
    if (std::abs(index - selected_) > 2) select(index);
    selected_ = index;
}

void Menu::draw(const MenuItems& items, const Canvas& page, Rect area, float row) {
    origin_ = page.to_pixels({});
    scale_ = page.scale();
    area_ = area;
    row_ = row;
    if (items.empty()) return;

    const auto count = static_cast<int>(items.size());
    const int shown = std::clamp(rows_within(area, row), 1, count);
    const int chosen = selected(items);
    first_ = std::clamp(std::clamp(first_, chosen - shown + 1, chosen), 0, count - shown);
    const auto row_at = [&](float index) { return Rect{area.x, area.y + index * row, area.width, row}; };

    const float bar = std::clamp(bar_ - static_cast<float>(first_), 0.0f, static_cast<float>(shown - 1));
    theme::highlight(page, row_at(bar).inset(2));
    const bool centred = std::ranges::all_of(items, is_plain);
    for (int i = 0; i < shown; ++i) {
        draw_menu_row(page, items[first_ + i], row_at(static_cast<float>(i)), first_ + i == chosen, centred);
    }
    if (shown < count) {
        const float share = area.height / static_cast<float>(count);
        page.rect({area.right() + 1, area.y, 3, area.height}, theme::rule);
        page.rect({area.right() + 1, area.y + share * static_cast<float>(first_), 3,
                   share * static_cast<float>(shown)},
                  theme::accent);
    }
}

}  // namespace starwake::ui
