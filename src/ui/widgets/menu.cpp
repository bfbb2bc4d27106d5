#include <starwake/ui/menu.hpp>

#include "menu_row.hpp"
#include "widgets.hpp"

#include <cmath>
#include <utility>

namespace starwake::ui {
namespace {

constexpr int rows_in_a_notch = 3;

Rect scroll_track(Rect area) {
    return {area.right() + 1, area.y, 4, area.height};
}

bool is_plain(const MenuItem& item) {
    return item.value.empty() && !item.on && !item.paint;
}

int rows_within(Rect area, float row) {
    return static_cast<int>(area.height / row + 0.01f);
}

}  // namespace

void Menu::select(int index) {
    selected_ = index;
    bar_ = static_cast<float>(index);
}

Transition Menu::update(const MenuItems& items, const FrameInput& frame) {
    if (items.empty()) return stay();
    selected_ = selected(items.size());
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
            move_to(wrapped(selected_ - 1, items.size()));
            break;
        case MenuAction::down:
            move_to(wrapped(selected_ + 1, items.size()));
            break;
        case MenuAction::left:
            adjust(items[selected_], -1);
            break;
        case MenuAction::right:
            adjust(items[selected_], 1);
            break;
        case MenuAction::previous:
        case MenuAction::next:
            if (shown_ < count)
                move_to(
                    std::clamp(selected_ + (action == MenuAction::next ? shown_ : -shown_), 0, count - 1));
            break;
        case MenuAction::confirm:
            return choose(items[selected_]);
        default:
            break;
    }
    return stay();
}

Transition Menu::point(const MenuItems& items, const input::Pointer& pointer) {
    const auto count = static_cast<int>(items.size());
    if (scroll(count, pointer)) return stay();

    const Point position = map_.position_of(pointer);
    const Rect track = slider_track(area_);
    const int row =
        area_.contains(position) ? first_ + static_cast<int>((position.y - area_.y) / row_) : count;
    if (!sliding_ && row < count && (pointer.moved || pointer.pressed)) {
        move_to(row);
        if (pointer.pressed && !items[row].slide)
            return click(items[row], row_at(static_cast<float>(row - first_)), position);
        sliding_ = pointer.pressed && position.x > track.x - 16;
    }
    if (sliding_ && items[selected_].slide) {
        items[selected_].slide(std::clamp((position.x - track.x) / track.width, 0.0f, 1.0f));
    }
    if (sliding_ && !pointer.held) context_.sound("menu_move");
    sliding_ &= pointer.held;
    return stay();
}

bool Menu::scroll(int count, const input::Pointer& pointer) {
    const int notch = pointer.wheel == 0 || sliding_ ? 0 : pointer.wheel > 0 ? -1 : 1;
    if (shown_ >= count) {
        move_to(std::clamp(selected_ + notch, 0, count - 1));
        return false;
    }
    if (notch != 0) scroll_to(first_ + notch * rows_in_a_notch, count);

    const Point position = map_.position_of(pointer);
    const bool holding = scrolling_ || (pointer.pressed && scroll_track(area_).inset(-8).contains(position));
    if (holding) {
        const float share = std::clamp((position.y - area_.y) / area_.height, 0.0f, 1.0f);
        scroll_to(static_cast<int>(share * static_cast<float>(count - shown_ + 1)), count);
    }
    scrolling_ = holding && pointer.held;
    return holding;
}

void Menu::scroll_to(int first, int count) {
    const int before = std::exchange(first_, std::clamp(first, 0, count - shown_));
    if (first_ != before) select(std::clamp(selected_ + first_ - before, 0, count - 1));
}

Transition Menu::click(const MenuItem& item, Rect row, Point position) {
    for (std::size_t i = 0; i < item.buttons.size(); ++i) {
        if (button_area(item, i, row).contains(position)) return item.buttons[i].run();
    }
    if (!item.adjust) return choose(item);
    const Rect value = value_area(row);
    adjust(item, position.x > value.x - 24 && position.x < value.x + value.width / 3 ? -1 : 1);
    return stay();
}

Transition Menu::choose(const MenuItem& item) {
    if (!item.enabled) {
        context_.sound("menu_refuse");
    } else if (item.choose) {
        context_.sound("menu_confirm");
        return item.choose();
    } else {
        adjust(item, 1);
    }
    return stay();
}

void Menu::adjust(const MenuItem& item, int step) {
    if (!item.enabled || !item.adjust) return;
    context_.sound("menu_move");
    item.adjust(step);
}

void Menu::move_to(int index) {
    if (index == selected_) return;
    context_.sound("menu_move");
    if (std::abs(index - selected_) > 2) select(index);
    selected_ = index;
}

void Menu::draw(const MenuItems& items, const Canvas& page, Rect area, float row) {
    map_ = PointerMap{page};
    area_ = area;
    row_ = row;
    if (items.empty()) return;

    const auto count = static_cast<int>(items.size());
    shown_ = std::clamp(rows_within(area, row), 1, count);
    const int chosen = selected(items.size());
    first_ = std::clamp(std::clamp(first_, chosen - shown_ + 1, chosen), 0, count - shown_);

    const float bar = std::clamp(bar_ - static_cast<float>(first_), 0.0f, static_cast<float>(shown_ - 1));
    theme::highlight(page, row_at(bar).inset(2));
    const bool centred = std::ranges::all_of(items, is_plain);
    for (int i = 0; i < shown_; ++i) {
        draw_menu_row(page, items[first_ + i], row_at(static_cast<float>(i)), first_ + i == chosen, centred);
    }
    if (shown_ == count) return;
    Rect thumb = scroll_track(area);
    page.rect(thumb, theme::rule);
    thumb.height = std::max(24.0f, area.height * static_cast<float>(shown_) / static_cast<float>(count));
    thumb.y += (area.height - thumb.height) * static_cast<float>(first_) / static_cast<float>(count - shown_);
    page.rect(thumb, theme::accent);
}

}  // namespace starwake::ui
