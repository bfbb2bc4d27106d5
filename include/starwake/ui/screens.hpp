#pragma once
// The screens that the program starts on, or puts up by itself.

#include <starwake/play/run.hpp>
#include <starwake/ui/context.hpp>
#include <starwake/ui/screen.hpp>

namespace starwake::ui {

ScreenPtr title_screen(UiContext& context);
/// Flies the run on from its present tick.
ScreenPtr play_screen(UiContext& context, play::RunPtr run);
/// Runs through a recorded run once, with a progress bar, and then shows it from its start.
/// `open` is called on another thread, and may throw UserError.
ScreenPtr replay_screen(UiContext& context, std::function<play::RunPtr()> open);
ScreenPtr mods_screen(UiContext& context);
ScreenPtr message_screen(UiContext& context, std::string title, std::string text);

/// Ages the toasts, and drops those that have had their time.
void age_toasts(UiContext& context, float seconds);
void draw_toasts(const UiContext& context, const gfx::Canvas& window);
/// Draws a bar over the whole window. `share` is from 0 to 1.
void draw_progress(std::string_view task, float share, const gfx::Canvas& window);
/// Shows what is wrong with the files that are being edited.
void draw_fault(std::string_view text, const gfx::Canvas& window);

}  // namespace starwake::ui
