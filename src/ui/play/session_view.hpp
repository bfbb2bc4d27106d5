#pragma once

#include <starwake/play/session.hpp>
#include <starwake/ui/screen.hpp>

#include "run_display.hpp"

namespace starwake::ui {

/// Returns what the session knows for the HUD: the scores to beat, the hints that are learnt and the caption.
view::ViewOptions view_options_of(const play::Session& session);

/// Shows a session, and passes on the commands that change what is shown. The play screen owns it, and lends
/// it to the screens above.
class SessionView {
public:
    SessionView(UiContext& context, play::RunPtr run);

    play::Session& session() { return session_; }
    const play::Session& session() const { return session_; }
    const play::Run& run() const { return session_.run(); }
    const sim::World& world() const { return session_.world(); }
    const Content& content() const { return session_.content(); }
    bool running() const { return session_.running(); }
    int players() const { return play::players_in(world()); }
    RunDisplay& display() { return display_; }

    const sim::Events& tick(const sim::Inputs& inputs);
    void continue_run();
    void restart();
    void rewind(std::int64_t ticks);
    void retry();
    /// Page Up and Page Down jump in a run that is being edited.
    void heed_jumps(const input::Controls& controls);
    void jump(int direction);
    /// Plays an editing run again on the content as it is now.
    void reload();

    float blend = 1;
    /// This says whether the view shows its own tally and GAME OVER.
    bool shows_results = true;
    /// This says whether a second player is told how to join, which only the play screen lets them do.
    bool invites = false;
    /// The player has been asked for their initials for the scores with these IDs.
    std::set<std::string> scores_asked_about;

    void draw(const gfx::Canvas& window, std::string banner = {});
    gfx::MusicCue music(float volume = 1) const;

private:
    std::string join_prompt() const;

    UiContext& context_;
    play::Session session_;
    RunDisplay display_;
};

}  // namespace starwake::ui
