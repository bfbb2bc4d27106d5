#pragma once

#include <starwake/play/playback.hpp>
#include <starwake/ui/context.hpp>
#include <starwake/view/run_view.hpp>

#include <chrono>

namespace starwake::ui {

/// Steps a timeline so that the player sees and hears it, as their settings ask.
class RunDisplay {
public:
    explicit RunDisplay(UiContext& context) : context_(context) {}

    /// Runs a tick that `step` gives, which returns its events, and shows it.
    template <typename Step>
    const sim::Events& show_tick(replay::Timeline& timeline, Step step, float volume = 1) {
        start_timing(timeline);
        return observe(timeline, step(), volume);
    }
    /// Runs and shows the playback's next tick.
    void advance(play::Playback& playback, float volume = 1);
    /// Shows a tick in which the world stands still and its particles go on.
    void linger(const replay::Timeline& timeline);
    /// Shows a tick that was run elsewhere.
    void show(const sim::World& world, const Content& content, const sim::Events& events);
    /// Shakes the pads. With `own_player`, that player alone is here, and has the first player's devices.
    void rumble(const sim::Events& events, std::optional<int> own_player = {});
    /// Call this after a seek.
    void reset() { view_.reset(); }
    /// Frees the sky and the terrain, which are painted again when they are next drawn.
    void drop_pictures() {
        view_ = {};
        sounded_content_ = nullptr;
    }

    /// F3 turns the debug overlay on and off.
    void heed_hotkeys(const input::Controls& controls);
    void set_debugging(bool on) { debugging_ = on; }
    bool debugging() const { return debugging_; }

    /// Fills in what the settings and the debug overlay decide of `options`.
    void draw(const gfx::Canvas& window, const replay::Timeline& timeline, float blend,
              view::ViewOptions options) {
        draw(window, timeline.world(), timeline.content(), blend, std::move(options));
    }
    void draw(const gfx::Canvas& window, const sim::World& world, const Content& content, float blend,
              view::ViewOptions options);

private:
    void start_timing(replay::Timeline& timeline);
    const sim::Events& observe(replay::Timeline& timeline, const sim::Events& events, float volume);
    void sound(float volume);

    UiContext& context_;
    view::RunView view_;
    const Content* sounded_content_ = nullptr;  ///< The context has the names of its sounds.
    bool debugging_ = false;
    std::vector<view::Timing> timings_{
        {"movement"}, {"AABB-centre"}, {"circle-rect"}, {"colour mask"}, {"effects"}};
    std::chrono::steady_clock::time_point pass_start_;
};

}  // namespace starwake::ui
