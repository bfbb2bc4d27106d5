#pragma once

#include <starwake/editor/stage_space.hpp>

#include <cmath>
#include <functional>

namespace starwake::editor {

/// Panels that share a place are its tabs. Those in the centre are tabs beside the stage's views.
enum class Place : std::uint8_t { left, centre, right };

class Panel {
public:
    virtual ~Panel() = default;

    /// No two panels have the same title.
    virtual std::string title() const = 0;
    virtual Place place() const = 0;
    /// A panel that is not wanted has no tab, and a column with no tabs takes no room.
    virtual bool wanted() const { return true; }
    /// Shows its widgets, in a window that scrolls.
    virtual void show() = 0;
};

/// A TimeAxis says where the timeline shows each moment, in the window's pixels.
struct TimeAxis {
    StageTimes times;
    float origin = 0;  ///< Tick 0 is at this x.
    float pixels_per_tick = 1;

    float x_of(Moment moment) const {
        return origin + static_cast<float>(times.tick_of(moment)) * pixels_per_tick;
    }
    float x_of(Ticks clock) const { return x_of(Moment{clock}); }
    /// Returns the nearest moment of the run.
    Moment moment_at(float x) const {
        const float tick = std::clamp((x - origin) / pixels_per_tick, 0.0f, static_cast<float>(times.ticks));
        return times.moment_at(static_cast<Ticks>(std::lround(tick)));
    }
};

/// A Lane is a row of the timeline.
struct Lane {
    std::string name;
    float height = 24;  ///< This goes through px().
    /// Shows widgets and drawings within the area. A press that none of them takes moves the playhead. It is
    /// only called while EditorState::stage() is not null.
    std::function<void(const TimeAxis& axis, gfx::Rect area)> show;
};

struct DialogChoice {
    std::string label;
    /// Returning false keeps the dialog open. An empty one only closes it.
    std::function<bool()> choose;
};

/// A Dialog takes all input until it is answered. Enter gives its first choice, and Escape its last.
struct Dialog {
    std::string title;
    std::string text;
    std::vector<DialogChoice> choices;
    std::function<void()> widgets;  ///< These come below the text.
    float width = 440;              ///< This goes through px().
    bool escape_chooses = true;     ///< Turn this off if the last choice is no safer than the others.
};

}  // namespace starwake::editor
