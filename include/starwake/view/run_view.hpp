#pragma once

#include <starwake/content/content.hpp>
#include <starwake/gfx/canvas.hpp>
#include <starwake/gfx/sound_cue.hpp>
#include <starwake/language/tr.hpp>
#include <starwake/sim/events.hpp>
#include <starwake/sim/world.hpp>
#include <starwake/view/gfx_names.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace starwake::view {

/// This is what stands for {move}, {fire}, {focus}, {bomb} and {burn} in a stage's hints.
struct ControlNames {
    std::string move = tr("the arrows"), fire = "Z", focus = "Shift", bomb = "X", burn = "C";
};

/// A Timing is a line of the debug overlay.
struct Timing {
    std::string name;
    float microseconds = 0;
};

struct ViewOptions {
    float background_brightness = 1;  ///< This runs from 0 to 1, as do the next two.
    float shake = 1;
    float flashes = 1;
    bool high_contrast = false;
    bool always_show_core = false;

    bool hud = true;
    bool notices = true;  ///< This shows title cards, hints, warnings and the fades between stages.
    /// This shows the tally and GAME OVER. Both end above y = 480 in the field, which leaves room for a menu.
    bool results = true;
    ControlNames controls;
    std::int64_t high_score = 0;
    std::optional<std::int64_t> pace;  ///< The stage is this many points ahead of the player's best in it.
    /// A hint is left out if this is true of its text, as the stage has it.
    std::function<bool(std::string_view)> is_learnt;
    std::string join_prompt;  ///< This is shown in the second player's place while they could join.
    std::string caption;      ///< This is a word for the kind of run, such as "Practice".
    std::string banner;       ///< This is a word to show across the field, such as "READY".

    bool hitboxes = false;
    bool debug = false;           ///< This shows hitboxes, the raw wall image and contacts.
    std::vector<Timing> timings;  ///< The debug overlay lists these.
};

/// Shows and sounds one run. The picture comes from the world alone, apart from what events leave behind
/// (particles, shake), so any world can be drawn at any time. It keeps bitmaps in the canvas's Art, which
/// must outlive it.
class RunView {
public:
    RunView();
    RunView(RunView&&) noexcept;
    RunView& operator=(RunView&&) noexcept;
    ~RunView();

    /// Call it after every step, and go on calling it once the run has ended, so that particles die away.
    void observe(const sim::World& world, const Content& content, const sim::Events& events);
    /// Forgets particles, shake and sounds: for after a seek, a rewind or a reload.
    void reset();

    /// Returns what the last observe() asks to be played.
    const std::vector<SoundCue>& sounds() const;

    /// Fills `window`. `fraction` runs from 0, the tick before, to 1, the world as it is; give 1 while
    /// paused.
    void draw(const Canvas& window, const sim::World& world, const Content& content, float fraction = 1,
              const ViewOptions& options = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Returns the track for this moment: a living boss's, or else the stage's; none once the stage or the run is
/// over.
MusicCue music_of(const sim::World& world, const Content& content);
/// Returns the sounds that the content's definitions ask for, each once.
std::vector<std::string> sounds_named_by(const Content& content);

}  // namespace starwake::view
