#pragma once
// A piece is one entry of a stage's lists. This file reads and rewrites where and when one is.

#include <starwake/editor/editor_state.hpp>

namespace starwake::editor::placing {

using editor::length_of;
using gfx::Point;

enum class Sort : std::uint8_t { wave, landmark, notice, scroll, trigger };
inline constexpr std::array list_keys{"wave", "landmark", "notice", "scroll", "trigger"};

struct PieceId {
    Sort sort = Sort::wave;
    std::size_t index = 0;

    KeyPath list() const { return {list_keys.at(static_cast<std::size_t>(sort))}; }
    KeyPath path() const { return list() / index; }

    friend auto operator<=>(PieceId, PieceId) = default;
};

/// Returns the piece that the path leads to, or into.
std::optional<PieceId> piece_at(const KeyPath& path);

/// Returns a list's items. A lone table is a list of one.
std::span<const Value> entries_of(const Value* list);
/// A pair gives its middle.
float number_in(const Value& table, const char* key, float fallback = 0);
Ticks ticks_in(const Value& table, const char* key, Ticks fallback = 0);
bool flag_in(const Value& table, const char* key);
std::string text_in(const Value& table, const char* key);
/// One number stands for both.
Point point_of(const Value* pair, Point fallback = {});

Value px_value(float length);
Value px_value(Point point);
Value seconds_value(Ticks ticks);
/// Takes the key out if the value is the one that it would have anyway.
void set_unless(Value& table, const char* key, const Value& value, const Value& usual);

inline float length_of(Point way) {
    return std::hypot(way.x, way.y);
}
inline float snapped(float value, float grid) {
    return std::round(value / grid) * grid;
}
inline Point snapped(Point point, float grid) {
    return {snapped(point.x, grid), snapped(point.y, grid)};
}

/// A Shift is a move in place, in time or in both.
struct Shift {
    Point by;
    Ticks later = 0;
    /// `by` changes where a flier or a landmark is in the field, and leaves its time alone.
    bool in_field = false;

    friend bool operator==(Shift, Shift) = default;
};

/// A Figure is a monster with the content that its own IDs belong to, or none.
struct Figure {
    const Content* content = nullptr;
    MonsterId id;

    explicit operator bool() const { return content != nullptr; }
    const MonsterDef* operator->() const { return &content->monsters[id]; }
};

/// A Ground is what pieces are laid on. It lasts until the document's walls change or the state is updated.
class Ground {
public:
    /// The state has a stage.
    explicit Ground(const EditorState& state) : state_{state}, stage_{*state.stage()} {}

    const StageDef& stage() const { return stage_; }
    /// Returns none if no such monster has loaded.
    Figure monster_of(const Value& wave) const;

    /// Returns where a piece is in stage space, before any formation or step.
    Point place_of(Sort sort, const Value& piece) const;
    Value shifted(Sort sort, Value piece, Shift shift) const;
    /// Flips it about the middle of the field.
    Value mirrored(Sort sort, Value piece) const;

    /// Gives a wave a point of the wall image in place of its time, if it lies on that image.
    Value pinned(Value wave) const;
    /// Gives a wave that has a point of the wall image a time and a place instead.
    Value unpinned(Value wave) const;

private:
    float usual_y(Sort sort, const Value& piece) const;
    void move_along(Sort sort, Value& piece, float by) const;

    const EditorState& state_;
    const StageDef& stage_;
};

}  // namespace starwake::editor::placing
