// The handles of a wave's count, step and members, and of a landmark's size.

#include "formations.hpp"
#include "handles.hpp"

namespace starwake::editor::placing {
namespace {

/// Makes handles that each rewrite the piece from what it was when the drag began.
struct Reshaper {
    std::vector<Handle>& handles;
    const Piece& piece;
    EditorState& state;

    void add(Point place, Handle::Look look, const char* label,
             std::function<void(Value&, Point)> change) const {
        handles.push_back({place, look, label,
                           [&editor = state, path = piece.id.path(), old = *piece.written,
                            change = std::move(change)](Point by) {
                               Value value = old;
                               change(value, by);
                               editor.document.set(editor.stage_file(), path, value);
                           }});
    }
};

int count_near(float count) {
    constexpr float most = 200;
    return static_cast<int>(std::lround(std::clamp(count, 1.0f, most)));
}

/// `first` is where the first of the count is, and `corner` leads from a monster's centre to its corner.
void add_count_handles(const Reshaper& reshaper, Point first, Point corner) {
    const Piece& piece = reshaper.piece;
    const float count = number_in(*piece.written, "count", 1), spacing = spacing_for(piece.monster);
    const Point beside{corner.x + 14, 0};
    if (count < 2) {
        return reshaper.add(
            first + beside, Handle::Look::plus, "Pull out more of them", [=](Value& wave, Point by) {
                const Point way = beside + by;
                set_count(wave, count_near(1 + length_of(way) / spacing), spacing);
                if (wave.child("count") != nullptr)
                    wave.set({"step"}, px_value(snapped(way * (spacing / length_of(way)), 5)));
            });
    }
    const StageDef& stage = *reshaper.state.stage();
    const bool is_pinned = piece.written->child("map") != nullptr;
    const Point step = point_of(piece.written->child("step"));
    const Point span =
        step * (count - 1) +
        Point{0, is_pinned ? 0 : field_top(stage, piece.last_once) - field_top(stage, piece.first)};
    const double gap =
        std::round((piece.last_once - piece.first) * 100.0 / ticks_per_second / (count - 1)) / 100;
    reshaper.add(first + span + Point{-corner.x, corner.y}, Handle::Look::member, "Spread them out",
                 [=](Value& wave, Point by) {
                     // A step would otherwise take the usual gap away.
                     if (!is_pinned && gap > 0 && wave.child("gap") == nullptr) wave.set({"gap"}, gap);
                     wave.set({"step"}, px_value(step + by * (1 / (count - 1))));
                 });
    constexpr float least_stride = 8;
    const Point stride =
        length_of(span) > least_stride * (count - 1) ? span * (1 / (count - 1)) : Point{0, -least_stride};
    const float length = length_of(stride);
    reshaper.add(first + span + stride * (beside.x / length), Handle::Look::plus, "Change how many come",
                 [=](Value& wave, Point by) {
                     set_count(wave,
                               count_near(count + (by.x * stride.x + by.y * stride.y) / (length * length)),
                               spacing);
                 });
}

}  // namespace

Point offset_in(StageView view, const Piece& piece, const EditorState& state) {
    if (view == StageView::strip || piece.rides()) return {};
    return {0, field_top(*state.stage(), state.playhead.clock) - field_top(*state.stage(), piece.first)};
}

void add_shape_handles(std::vector<Handle>& handles, const Piece& piece, EditorState& state) {
    const Reshaper reshaper{handles, piece, state};
    const Point place = Ground{state}.place_of(piece.id.sort, *piece.written);
    const Point corner{piece.size.width / 2, -piece.size.height / 2};
    if (piece.id.sort == Sort::landmark) {
        reshaper.add(
            place + corner, Handle::Look::member, "Change its size", [corner](Value& landmark, Point by) {
                const float longest = 2 * std::max(corner.x, -corner.y);
                const float scale =
                    std::clamp(length_of(corner + by) / length_of(corner), 16 / longest, 2048 / longest);
                landmark.set({"size"}, px_value(Point{std::max(1.0f, 2 * scale * corner.x),
                                                      std::max(1.0f, -2 * scale * corner.y)}));
            });
    }
    if (piece.id.sort != Sort::wave || (piece.monster && piece.monster->is_boss())) return;
    const std::vector<Point> members = members_of(*piece.written);
    add_count_handles(reshaper, place + std::ranges::max(members, {}, &Point::x), corner);
    for (std::size_t i = 0; i < members.size() && members.size() > 1; ++i) {
        reshaper.add(place + members[i] + corner * 0.7f, Handle::Look::member, "Move this member",
                     [i](Value& wave, Point by) {
                         std::vector<Point> moved = members_of(wave);
                         moved[i] = moved[i] + by;
                         set_members(wave, moved);
                     });
    }
}

}  // namespace starwake::editor::placing
