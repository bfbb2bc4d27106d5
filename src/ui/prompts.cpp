#include <starwake/ui/prompts.hpp>

#include "widgets.hpp"

namespace starwake::ui {
namespace {

constexpr float prompt_height = 26, prompt_row = 32, prompt_gap = 20, cap_padding = 8;

bool is_triggered(const Prompt& prompt, const view::Controls& controls) {
    if (const auto* control = std::get_if<view::Control>(&prompt.trigger)) {
        return controls.pressed_or_repeated(*control);
    }
    const MenuAction action = std::get<MenuAction>(prompt.trigger);
    return controls.has(action) || (action == MenuAction::back && controls.pointer.second_pressed);
}

std::string cap_text(const Prompt& prompt, const Shell& shell) {
    const auto* action = std::get_if<MenuAction>(&prompt.trigger);
    std::string text = shell.label(action ? view::prompt_control(*action, shell.device)
                                          : std::get<view::Control>(prompt.trigger));
    constexpr std::pair<std::string_view, std::string_view> short_forms[] = {
        {"Escape", "Esc"}, {"Return", "Enter"}, {"Page Up", "PgUp"}, {"Page Down", "PgDn"}, {"Pad ", ""}};
    for (const auto& [whole, cut] : short_forms) {
        if (text.starts_with(whole)) text.replace(0, whole.size(), cut);
    }
    return text;
}

float cap_width(const Canvas& canvas, std::string_view text) {
    return std::max(prompt_height, canvas.measure(text, theme::small) + 2 * cap_padding);
}

void draw_prompt(const Canvas& canvas, Rect place, std::string_view key, std::string_view label, bool lit) {
    const Rect cap{place.x, place.y, cap_width(canvas, key), place.height};
    canvas.rect(cap, view::faded(theme::slate, 0.9f));
    canvas.outline(cap, 1, lit ? theme::accent : theme::disabled);
    canvas.rect({cap.x, cap.bottom() - 2, cap.width, 2}, lit ? theme::accent : theme::disabled);
    canvas.text(key, cap.centre() - Point{0, 1}, theme::centred(theme::small));
    canvas.text(label, {cap.right() + cap_padding, cap.centre().y - 1},
                theme::shadowed(theme::in(theme::small, lit ? theme::accent : theme::muted)));
}

}  // namespace

Transition PromptBar::update(const std::vector<Prompt>& prompts, const view::Controls& controls) {
    pointer_ = controls.pointer.position;
    for (std::size_t i = 0; i < prompts.size(); ++i) {
        const Prompt& prompt = prompts[i];
        const bool clicked = controls.pointer.pressed && i < places_.size() && places_[i].contains(pointer_);
        if (prompt.run && (clicked || is_triggered(prompt, controls))) return prompt.run();
    }
    return stay();
}

void PromptBar::draw(const std::vector<Prompt>& prompts, const Canvas& canvas, Point centre, float width) {
    std::vector<Rect> places;
    std::vector<float> row_widths{-prompt_gap};
    for (const Prompt& prompt : prompts) {
        const float own = cap_width(canvas, cap_text(prompt, shell_)) + cap_padding +
                          canvas.measure(prompt.label, theme::small);
        if (row_widths.back() + prompt_gap + own > width) row_widths.push_back(-prompt_gap);
        places.push_back({row_widths.back() + prompt_gap, static_cast<float>(row_widths.size() - 1), own,
                          prompt_height});
        row_widths.back() = places.back().right();
    }

    places_.clear();
    const auto last_row = static_cast<float>(row_widths.size() - 1);
    for (std::size_t i = 0; i < prompts.size(); ++i) {
        Rect place = places[i];
        place.x += centre.x - row_widths[static_cast<std::size_t>(place.y)] / 2;
        place.y = centre.y - (last_row - place.y) * prompt_row - prompt_height / 2;
        places_.push_back(Rect::around(canvas.to_pixels(place.centre()), place.inset(-3).size() * canvas.scale()));
        const bool lit = prompts[i].run && shell_.device == view::Device::mouse && places_.back().contains(pointer_);
        draw_prompt(canvas, place, cap_text(prompts[i], shell_), prompts[i].label, lit);
    }
}

bool PromptBar::covers(Point pixel) const {
    return std::ranges::any_of(places_, [pixel](Rect place) { return place.contains(pixel); });
}

}  // namespace starwake::ui
