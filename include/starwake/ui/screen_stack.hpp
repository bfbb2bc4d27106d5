#pragma once

#include <starwake/ui/screen.hpp>

#include <vector>

namespace starwake::ui {

/// Runs the screens and eases from one to the next. A new screen takes input at once, while it still fades
/// in.
class ScreenStack {
public:
    bool empty() const { return screens_.empty(); }
    std::size_t depth() const { return screens_.size(); }
    Screen& top() const { return *screens_.back(); }

    void apply(Transition transition);
    void close() { apply(pop(static_cast<int>(depth()))); }
    /// Closes, unless a screen objects.
    void ask_to_close();

    void content_changed() const {
        for (const ScreenPtr& screen : screens_) screen->content_changed();
    }

    void update(const FrameInput& frame);
    void draw(const gfx::Canvas& window) const;

    gfx::MusicCue music() const;
    Wishes wishes() const;
    /// Tells whether the picture will stay as it is until the user acts.
    bool at_rest() const;
    bool is_live() const;

private:
    Screen* backdrop_owner() const;

    std::vector<ScreenPtr> screens_;
    bool started_ = false;
    float top_age_ = 0, backdrop_age_ = 0;  ///< The ages are in seconds.
};

}  // namespace starwake::ui
