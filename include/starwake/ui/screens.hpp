#pragma once
// The screens that the program starts on, or puts up by itself.

#include <starwake/play/run.hpp>
#include <starwake/ui/screen.hpp>
#include <starwake/ui/shell.hpp>

namespace starwake::ui {

ScreenPtr title_screen(Shell& shell);
/// Flies the run on from its present tick.
ScreenPtr play_screen(Shell& shell, play::RunPtr run);
/// Runs through a recorded run once, with a progress bar, and then shows it from its start.
ScreenPtr replay_screen(Shell& shell, play::RunPtr run);
ScreenPtr mods_screen(Shell& shell);
ScreenPtr message_screen(Shell& shell, std::string title, std::string text);

/// Ages the shell's toasts, and drops those that have had their time.
void age_toasts(Shell& shell, float seconds);
void draw_toasts(const Shell& shell, const view::Canvas& window);
/// A bar over the whole window. `share` is from 0 to 1.
void draw_progress(std::string_view task, float share, const view::Canvas& window);
/// What is wrong with the files that are being edited.
void draw_fault(std::string_view text, const view::Canvas& window);

}  // namespace starwake::ui
