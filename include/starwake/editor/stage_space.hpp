#pragma once
// Stage space is the field before any scroll: x runs from 0 to 600, the stage starts with y from 0 to 700 in
// view, and what comes later has a negative y. It is WallImage's "field point" too.

#include <compare>
#include <string>
#include <vector>

#include <starwake/content/stage.hpp>
#include <starwake/gfx/geometry.hpp>

namespace starwake::editor {

/// Returns the y of the field's top edge when the clock reads this. It follows the scroll as it is laid out,
/// whatever a trigger does to it in play.
float field_top(const StageDef& stage, Ticks clock);
gfx::Rect field_at(const StageDef& stage, Ticks clock);
gfx::Point field_to_stage(const StageDef& stage, Ticks clock, gfx::Point in_field);
gfx::Point stage_to_field(const StageDef& stage, Ticks clock, gfx::Point in_stage);

/// Returns the first reading of the clock at which the field's top edge has come to `y`, or else the stage's
/// length. While the scroll stands still many readings share one y; of those, it gives the nearest to `near`.
Ticks clock_at(const StageDef& stage, float y, Ticks near = 0);

/// A stage with no end is shown to a little past its last wave.
Ticks length_of(const StageDef& stage);
/// Returns all that comes into view.
gfx::Rect extent_of(const StageDef& stage);

/// A Moment is a time in a run. Unlike a tick, it stays beside the same waves when an earlier hold changes.
struct Moment {
    Ticks clock = 0;
    Ticks held = 0;  ///< The clock has stood at that reading for this long.

    friend auto operator<=>(Moment, Moment) = default;
};

/// A Hold is a stretch of a run in which the clock stands still.
struct Hold {
    Ticks clock = 0, ticks = 0;
};

struct PhaseStart {
    Moment moment;
    std::string monster;  ///< This is an ID.
    int phase = 0;        ///< This counts from 0.
    std::string name;
};

/// These say how one run's ticks and the stage's clock go together.
struct StageTimes {
    std::vector<Hold> holds;  ///< They are in order of time.
    std::vector<PhaseStart> phases;
    Ticks ticks = 0;  ///< The run is this long.
    /// It was given up in a hold that only a player can end.
    bool stalled = false;

    Ticks tick_of(Moment moment) const;
    Moment moment_at(Ticks tick) const;
};

/// Returns a time such as "1:05", or with `hundredths` "1:05.25".
std::string time_text(Ticks ticks, bool hundredths = false);

}  // namespace starwake::editor
