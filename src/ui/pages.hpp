#pragma once
// The screens that only other screens open.

#include <starwake/ui/screens.hpp>

#include <starwake/play/scores.hpp>

namespace starwake::ui {

class SessionView;

ScreenPtr demo_screen(Shell& shell);
/// Lists the suspended runs.
ScreenPtr continue_screen(Shell& shell);
ScreenPtr hangar_screen(Shell& shell);
ScreenPtr practice_screen(Shell& shell);
ScreenPtr scores_screen(Shell& shell);
ScreenPtr replays_screen(Shell& shell);
ScreenPtr options_screen(Shell& shell);
ScreenPtr bindings_screen(Shell& shell);

/// The run has been run through once, so that every seek is quick.
ScreenPtr viewer_screen(Shell& shell, play::RunPtr run);
/// Runs a suspended run to its end, with a progress bar, and flies on. Throws UserError.
ScreenPtr resume_screen(Shell& shell, const std::string& name);

/// Scrolls the paragraphs of `story` and then the credits by, and asks `finish` what comes next.
ScreenPtr credits_screen(Shell& shell, std::vector<std::string> story, std::vector<std::string> credits,
                         std::function<Transition()> finish);

/// A word of fixed length, to be typed or dialled.
struct Spelling {
    std::string title;
    std::string help;
    std::string alphabet;
    std::string text;  ///< as it stands at first
    std::function<void(const std::string&)> accept;
};
ScreenPtr spelling_screen(Shell& shell, Spelling spelling);

// Each of these lies directly on the play screen that owns the view.
ScreenPtr pause_screen(Shell& shell, SessionView& game);
/// A pause that hides nothing, and steps tick by tick.
ScreenPtr still_screen(Shell& shell, SessionView& game);
ScreenPtr review_screen(Shell& shell, SessionView& game);
ScreenPtr result_screen(Shell& shell, SessionView& game);

}  // namespace starwake::ui
