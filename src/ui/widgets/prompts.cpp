#include <starwake/ui/prompts.hpp>

#include "widgets.hpp"

namespace starwake::ui {
namespace {

constexpr float prompt_height = 26, prompt_row = 32, prompt_gap = 20, cap_padding = 8;
/// A prompt with no label shares the next one's: it stands close to it, and leaves room for it in the row.
constexpr float pair_gap = 4, paired_room = 120;

bool is_triggered(const Prompt& prompt, const input::Controls& controls) {
    if (const auto* control = std::get_if<input::Control>(&prompt.trigger)) {
        return prompt.repeats ? controls.pressed_or_repeated(*control) : controls.pressed(*control);
    }
    const MenuAction action = std::get<MenuAction>(prompt.trigger);
    return controls.has(action) || (action == MenuAction::back && controls.pointer.second_pressed);
}

/// What a prompt's key shows: an arrow key, or a pad's cross, is drawn rather than named.
struct Cap {
    std::string text;
    std::optional<Point> arrow;
};

std::optional<Point> arrow_of(input::Control control) {
    using Key = input::Scancode;
    using Pad = input::PadButton;
    if (control == Key::left || control == Pad::left) return Point{-1, 0};
    if (control == Key::right || control == Pad::right) return Point{1, 0};
    if (control == Key::up || control == Pad::up) return Point{0, -1};
    if (control == Key::down || control == Pad::down) return Point{0, 1};
    return std::nullopt;
}

Cap cap_of(const Prompt& prompt, const UiContext& context) {
    const auto* action = std::get_if<MenuAction>(&prompt.trigger);
    if (action && *action == MenuAction::confirm && !prompt.run && context.device == input::Device::mouse)
        return {tr("Click")};
    const input::Control control =
        action ? input::prompt_control(*action, context.device) : std::get<input::Control>(prompt.trigger);
    return {context.short_label(control), arrow_of(control)};
}

float cap_width(const Canvas& canvas, const Cap& cap) {
    if (cap.arrow) return prompt_height;
    return std::max(prompt_height, canvas.measure(cap.text, theme::small) + 2 * cap_padding);
}

void draw_prompt(const Canvas& canvas, Rect box, const Cap& key, std::string_view label, bool lit) {
    const Rect cap{box.x, box.y, cap_width(canvas, key), box.height};
    canvas.rect(cap, gfx::faded(theme::slate, 0.9f));
    canvas.outline(cap, 1, lit ? theme::accent : theme::disabled);
    canvas.rect({cap.x, cap.bottom() - 2, cap.width, 2}, lit ? theme::accent : theme::disabled);
    if (key.arrow) {
        draw_chevron(canvas, cap.centre() - Point{0, 1}, *key.arrow, theme::text);
    } else {
        canvas.text(key.text, cap.centre() - Point{0, 1}, theme::centred(theme::small));
    }
    canvas.text(label, {cap.right() + cap_padding, cap.centre().y - 1},
                theme::shadowed(theme::in(theme::small, lit ? theme::accent : theme::muted)));
}

}  // namespace

Prompt back_prompt_for(UiContext& context, std::string label) {
    return {MenuAction::back, std::move(label), [&context] {
                context.sound("menu_back");
                return pop();
            }};
}

Transition PromptBar::update(const std::vector<Prompt>& prompts, const input::Controls& controls) {
    pointer_ = map_.position_of(controls.pointer);
    for (std::size_t i = 0; i < prompts.size(); ++i) {
        const Prompt& prompt = prompts[i];
        const bool clicked = controls.pointer.pressed && i < areas_.size() && areas_[i].contains(pointer_);
        if (prompt.run && (clicked || is_triggered(prompt, controls))) return prompt.run();
    }
    return stay();
}

void PromptBar::draw(const std::vector<Prompt>& prompts, const Canvas& canvas, Point centre, float width) {
    std::vector<Rect> places;
    std::vector<float> row_widths{0};
    float gap = 0;
    for (const Prompt& prompt : prompts) {
        const float label =
            prompt.label.empty() ? 0 : cap_padding + canvas.measure(prompt.label, theme::small);
        const float own = cap_width(canvas, cap_of(prompt, context_)) + label;
        if (gap == prompt_gap && row_widths.back() + gap + own + (label > 0 ? 0 : paired_room) > width) {
            row_widths.push_back(0);
            gap = 0;
        }
        places.push_back(
            {row_widths.back() + gap, static_cast<float>(row_widths.size() - 1), own, prompt_height});
        row_widths.back() = places.back().right();
        gap = label > 0 ? prompt_gap : pair_gap;
    }

    map_ = PointerMap{canvas};
    areas_.clear();
    const auto last_row = static_cast<float>(row_widths.size() - 1);
    for (std::size_t i = 0; i < prompts.size(); ++i) {
        Rect box = places[i];
        box.x += centre.x - row_widths[static_cast<std::size_t>(box.y)] / 2;
        box.y = centre.y - (last_row - box.y) * prompt_row - prompt_height / 2;
        areas_.push_back(box.inset(-2));
        const bool lit =
            prompts[i].run && context_.device == input::Device::mouse && areas_.back().contains(pointer_);
        draw_prompt(canvas, box, cap_of(prompts[i], context_), prompts[i].label, lit);
    }
}

}  // namespace starwake::ui
