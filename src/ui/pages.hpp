#pragma once
// The screens that only other screens open.

#include <starwake/language/tr.hpp>
#include <starwake/ui/screens.hpp>

#include <starwake/play/scores.hpp>

namespace starwake::ui {

class SessionView;

ScreenPtr demo_screen(UiContext& context);
/// Lists the suspended runs.
ScreenPtr continue_screen(UiContext& context);
ScreenPtr modes_screen(UiContext& context);
/// It lies directly on the choice of mode.
ScreenPtr hangar_screen(UiContext& context, play::Mode mode);
ScreenPtr online_screen(UiContext& context);
ScreenPtr missions_screen(UiContext& context);
ScreenPtr career_screen(UiContext& context);
ScreenPtr phases_screen(UiContext& context);
ScreenPtr bests_screen(UiContext& context);
ScreenPtr music_room_screen(UiContext& context);
ScreenPtr practice_screen(UiContext& context);
ScreenPtr scores_screen(UiContext& context);
ScreenPtr replays_screen(UiContext& context);
ScreenPtr options_screen(UiContext& context);
ScreenPtr bindings_screen(UiContext& context);

/// The run must have been played to its end once, which makes every seek quick.
ScreenPtr viewer_screen(UiContext& context, play::RunPtr run);
/// Shows a replay from the player's folder.
ScreenPtr saved_replay_screen(UiContext& context, const std::string& name);
/// Replays a suspended run behind a progress bar, and then hands it to the player. Throws UserError.
ScreenPtr resume_screen(UiContext& context, const std::string& name);

/// What rolls by in the credits.
struct Roll {
    std::vector<std::string> story, credits;
    std::string music = "ending";
    std::string way_out = tr("Back");  ///< This names the prompt that leaves.
};
/// Scrolls the paragraphs of the story and then the credits by, and asks `finish` what comes next.
ScreenPtr credits_screen(UiContext& context, Roll roll, std::function<Transition()> finish);
/// Shows the pages of the ending that the run has earned, and then the credits.
ScreenPtr ending_screen(UiContext& context, const play::Run& run, const std::function<Transition()>& finish);

/// A word of fixed length, to be typed or dialled.
struct TextEntry {
    std::string title;
    std::string help;
    std::string alphabet;
    std::string text;  ///< The entry starts with this text.
    std::function<void(const std::string&)> accept;
};
ScreenPtr text_entry_screen(UiContext& context, TextEntry entry);

/// A line of free text, to be typed, pasted, or picked from keys on the screen.
struct LineEntry {
    std::string title;
    std::string help;
    std::string text;
    std::size_t limit = 0;  ///< This counts characters.
    /// If this finds something in what is pasted, that alone becomes the text.
    std::function<std::optional<std::string>(std::string_view)> whole_in;
    /// A UserError from this is shown under the text, which stays to be mended.
    std::function<Transition(const std::string&)> accept;
};
ScreenPtr line_entry_screen(UiContext& context, LineEntry entry);

// Each of these lies directly on the play screen that owns the SessionView.
ScreenPtr pause_screen(UiContext& context, SessionView& game);
/// Pauses with no menu over the field, and steps tick by tick.
ScreenPtr frame_step_screen(UiContext& context, SessionView& game);
ScreenPtr death_review_screen(UiContext& context, SessionView& game);
ScreenPtr result_screen(UiContext& context, SessionView& game);

}  // namespace starwake::ui
