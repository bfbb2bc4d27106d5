#pragma once

#include <starwake/language/tr.hpp>
#include <starwake/ui/context.hpp>
#include <starwake/ui/pointer_map.hpp>
#include <starwake/ui/screen.hpp>

#include <string>
#include <variant>
#include <vector>

namespace starwake::ui {

/// Something that the user can do on a screen, and the action or key that does it.
struct Prompt {
    std::variant<input::MenuAction, input::Control> trigger;
    std::string label;                ///< A prompt with no label shares the next one's.
    std::function<Transition()> run;  ///< If this is empty, the prompt only explains.
    bool repeats = false;             ///< A key that is held runs it again.
};

/// Returns the prompt that pops the screen.
Prompt back_prompt_for(UiContext& context, std::string label = tr("Back"));

/// A centred row of keys and what they do, shown for the device in use. Those that run can be clicked, and
/// the mouse's second button stands for `back`.
class PromptBar {
public:
    explicit PromptBar(UiContext& context) : context_(context) {}

    /// Runs the first prompt that was triggered.
    Transition update(const std::vector<Prompt>& prompts, const input::Controls& controls);
    /// Goes on upward in further rows when they do not fit in `width`.
    void draw(const std::vector<Prompt>& prompts, const gfx::Canvas& canvas, gfx::Point centre, float width);

private:
    UiContext& context_;
    PointerMap map_;
    std::vector<gfx::Rect> areas_;
    gfx::Point pointer_;
};

}  // namespace starwake::ui
