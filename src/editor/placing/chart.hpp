#pragma once

#include <deque>

#include "tracer.hpp"

namespace starwake::editor::placing {

/// A Spot is where one monster arrives, or where a piece of another sort is, in stage space.
struct Spot {
    Point place;
    Ticks at = 0;
    bool mirrored = false;
    bool repeat = false;  ///< It belongs to a later coming of a wave with `every`.
    gfx::Size spread;     ///< Its place is at random within a box of this size.
};

struct Piece {
    PieceId id;
    const Value* written = nullptr;
    Figure monster;           ///< Only a wave has one, and not if its name is wrong.
    gfx::Size size;           ///< This is the size of a monster or a landmark.
    std::vector<Spot> spots;  ///< There is at least one, and the first comes first.
    Ticks first = 0, last = 0;
    Ticks last_once = 0;                ///< This leaves out the repeats.
    float top = 0, bottom = 0;          ///< The spots lie between these.
    bool dim = false;                   ///< It is conditional, or not on this difficulty.
    std::span<const Arrival> arrivals;  ///< These are as it last loaded, and are none until it has.

    bool rides() const { return monster && monster->rides_scroll; }
};

/// Returns a few words for it, such as "faller × 5".
std::string title_of(const Piece& piece);

/// A Sighting is one of a wave's monsters, alive in the preview.
struct Sighting {
    PieceId wave;
    Point place;  ///< This is in stage space.
    bool mirrored = false;
    float descent = 0;  ///< If it came from above the field, it has come down by this many px a tick.
};

/// A Chart has the place and time of every piece of the stage, as the document is at this instant. Waves are
/// as the loader made them; one that has been edited since is moved by as much as its own place has.
/// What it returns lasts until the next edit or update.
class Chart {
public:
    explicit Chart(EditorState& state) : state_{state} {}

    /// Call this after each EditorState::update().
    void follow_loads();

    /// They are in order of their IDs.
    const std::vector<Piece>& pieces();
    const Piece* find(PieceId id);
    /// Returns how a wave's first monster flies, or with `twin` the first on its other side, or else null.
    const Trace* trace(const Piece& wave, bool twin = false);
    std::vector<Sighting> sightings();

private:
    using Version = std::tuple<std::uint64_t, const Content*, const Content*, RunChoice>;

    void add_waves(const Ground& ground, std::span<const Value> waves);
    Piece wave_from(const Ground& ground, const Value& wave, std::optional<std::size_t> loaded_as) const;

    EditorState& state_;
    std::deque<std::pair<std::uint64_t, Value>> asked_;  ///< These waves, by revision, may be loading.
    std::string stage_;
    std::optional<load::Loaded> loaded_;
    Value loaded_waves_;
    std::optional<Version> version_;
    std::vector<Piece> pieces_;
    std::optional<Tracer> tracer_;
    std::map<const Arrival*, Trace> traces_;
};

}  // namespace starwake::editor::placing
