// The Select and Place tools. They differ only in what a press on nothing does.

#include <fmt/format.h>

#include "strip_pieces.hpp"

namespace starwake::editor::placing {
namespace {

gfx::Rect box_between(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

class ArrangeTool final : public Tool {
public:
    ArrangeTool(Arranger& arranger, ToolInfo info)
        : arranger_{arranger}, state_{arranger.state}, info_{std::move(info)} {}

    ToolInfo info() const override { return info_; }
    void show_options() override { show_arrange_options(arranger_); }

    void point(const StagePointer& pointer) override {
        if (gesture_ == Gesture::none) hover(pointer);
        if (pointer.second_pressed && gesture_ == Gesture::none) return ask_for_menu(pointer);
        if (pointer.pressed && gesture_ == Gesture::none) press(pointer);
        if (gesture_ == Gesture::none) return;
        has_moved_ = has_moved_ || length_of(pointer.at - from_) > px(4) * pointer.pixel;
        if (has_moved_) drag(pointer);
        if (!pointer.held) release(pointer);
    }

    void draw(const gfx::Canvas& stage, StageView view, const StagePointer* pointer) const override {
        const float pixel = 1 / stage.scale();
        const bool here = pointer != nullptr && pointer->view == view;
        if (gesture_ == Gesture::none) {
            if (here) draw_hover(stage, *pointer);
            for (const Handle& handle : handles_in(view))
                draw_handle(stage, handle.look, handle.place,
                            here && handle_ && handle_->place == handle.place);
        } else if (here && gesture_ == Gesture::handle && handle_) {
            draw_handle(stage, handle_->look, handle_->place + by_, true);
        } else if (here && gesture_ == Gesture::box) {
            stage.rect(box_between(from_, pointer->at), gfx::faded(theme::accent, 0.1f));
            stage.outline(box_between(from_, pointer->at), pixel, theme::accent);
        }
    }

    bool cancel() override {
        const Gesture was = std::exchange(gesture_, Gesture::none);
        if (was == Gesture::handle || was == Gesture::end) state_.document.cancel();
        const bool was_dragging = std::exchange(arranger_.dragged, {}).has_value();
        return was != Gesture::none || was_dragging;
    }

private:
    enum class Gesture : std::uint8_t { none, move, box, handle, end };

    /// This is what a drag needs of the Target under the pointer, and outlasts an edit.
    struct Grip {
        PieceId id;
        gfx::Rect box;
        Point place;
        float descent = 0;
        bool is_twin = false, rides = false;
    };

    bool stamps() const { return info_.name == place_tool; }

    std::vector<Handle> handles_in(StageView view) const {
        std::vector<Handle> handles;
        const Piece* piece = arranger_.sole();
        if (piece == nullptr || arranger_.dragged) return handles;
        if (const Trace* trace = arranger_.chart.trace(*piece))
            add_path_handles(handles, *piece, *trace, state_);
        if (view == StageView::strip) add_shape_handles(handles, *piece, state_);
        for (Handle& handle : handles) handle.place = handle.place + offset_in(view, *piece, state_);
        return handles;
    }

    void hover(const StagePointer& pointer) {
        const auto is_near = [&](Point place) {
            return length_of(place - pointer.at) <= px(8) * pointer.pixel;
        };
        handle_.reset();
        grip_.reset();
        mark_.reset();
        for (Handle& handle : handles_in(pointer.view)) {
            if (is_near(handle.place)) handle_ = std::move(handle);
        }
        const std::optional<gfx::Rect> end = end_tag(*state_.stage(), pointer.pixel);
        on_end_ = pointer.view == StageView::strip && end && end->contains(pointer.at);
        for (const Mark& mark : state_.marks) {
            // A fault's mark lies on its piece, which is picked up as usual.
            if (pointer.view == StageView::strip && !stamps() && !mark.item && is_near(mark.place))
                mark_ = mark;
        }
        for (const Target& target :
             targets_in(pointer.view, pointer.at.y, pointer.at.y, pointer.pixel, arranger_)) {
            const Piece& piece = *target.piece;
            if (!target.box.inset(-2 * pointer.pixel).contains(pointer.at) ||
                (stamps() && !arranger_.is_selected(piece.id)))
                continue;
            grip_ = {piece.id,
                     target.box,
                     target.place,
                     target.descent,
                     piece.id.sort == Sort::wave && target.mirrored != piece.spots.front().mirrored,
                     piece.rides()};
        }
        using enum input::PointerShape;
        show_pointer(handle_ || mark_ ? hand
                     : on_end_        ? resize_down
                     : grip_          ? move
                     : stamps()       ? cross
                                      : arrow);
    }

    void draw_hover(const gfx::Canvas& stage, const StagePointer& pointer) const {
        const Point below = pointer.at + Point{px(14), px(18)} * pointer.pixel;
        const Piece* piece = grip_ ? arranger_.chart.find(grip_->id) : nullptr;
        if (handle_) {
            draw_caption(stage, handle_->label, below);
        } else if (mark_) {
            draw_caption(stage, mark_->text, below);
        } else if (grip_ && piece != nullptr) {
            if (!arranger_.is_selected(piece->id))
                draw_path(stage.faded(0.5f), pointer.view, *piece, arranger_);
            stage.outline(grip_->box.inset(-2 * pointer.pixel), pointer.pixel, theme::text);
            draw_caption(stage, fmt::format("{}, at {}", title_of(*piece), time_text(piece->first, true)),
                         below);
        } else if (stamps() && arranger_.stamp && !on_end_) {
            draw_stamp(stage, *arranger_.stamp, snaps() ? snapped(pointer.at, grid) : pointer.at, arranger_);
        }
    }

    void ask_for_menu(const StagePointer& pointer) {
        if (stamps() && !grip_) return arranger_.bench.choose_tool(select_tool);
        if (grip_) arranger_.pick(grip_->id, false);
        arranger_.menu_wanted = true;
        arranger_.menu_about = pointer.view == StageView::strip ? std::optional{pointer.at} : std::nullopt;
    }

    void press(const StagePointer& pointer) {
        from_ = pointer.at;
        by_ = {};
        has_moved_ = false;
        is_second_click_ = pointer.double_clicked;
        state_.message = {};
        if (handle_ || on_end_) {
            gesture_ = handle_ ? Gesture::handle : Gesture::end;
            length_ = state_.stage()->ticks;
            state_.document.begin(handle_ ? handle_->label : "Change the length");
        } else if (mark_) {
            arranger_.bench.go_to(*mark_);
        } else if (grip_) {
            arranger_.pick(grip_->id, pointer.shift);
            if (arranger_.is_selected(grip_->id)) gesture_ = Gesture::move;
        } else if (stamps()) {
            arranger_.place_stamp(pointer.view, pointer.at);
        } else {
            if (!pointer.shift) arranger_.select({});
            kept_ = arranger_.selected();
            gesture_ = Gesture::box;
        }
    }

    /// A wave is shown a little after it has come, when there is something to see.
    void show_in_preview(PieceId id) {
        if (const Piece* piece = arranger_.chart.find(id)) {
            state_.seek({piece->first});
            state_.seek_by(ticks_per_second);
        }
    }

    void drag(const StagePointer& pointer) {
        if (pointer.view == StageView::strip) scroll_at_edge(pointer);
        Point by = pointer.at - from_;
        if (pointer.shift && gesture_ != Gesture::box) (std::abs(by.x) > std::abs(by.y) ? by.y : by.x) = 0;
        if (gesture_ == Gesture::box) return select_box(pointer);
        if (gesture_ == Gesture::move && grip_) {
            arranger_.dragged = shift_for(*grip_, by, pointer);
            return;
        }
        by = snapped(by, snaps() ? grid / 2 : 1);
        if (std::exchange(by_, by) == by) return;
        handle_ ? handle_->drag(by) : drag_end(by.y);
    }

    static Shift shift_for(const Grip& grip, Point by, const StagePointer& pointer) {
        // An axis on which the pointer has hardly moved is left exactly as it was.
        const auto along = [&](float start, float way) {
            if (!snaps()) return std::round(way);
            return std::abs(way) < grid / 2 ? 0 : snapped(start + way, grid) - start;
        };
        by = {along(grip.place.x, by.x) * (grip.is_twin ? -1.0f : 1.0f), along(grip.place.y, by.y)};
        if (pointer.view == StageView::strip || grip.rides) return {by};
        constexpr float least_descent = 0.3f;
        if (grip.descent < least_descent) return {by, 0, true};
        return {{by.x, 0}, static_cast<Ticks>(std::lround(-by.y / grip.descent))};
    }

    /// The end follows the pointer at the speed of the scroll there, or at a usual one if that stands still.
    void drag_end(float by) {
        const StageDef& stage = *state_.stage();
        const float speed = std::max(field_top(stage, length_ - 1) - field_top(stage, length_), 0.5f);
        const float ticks = static_cast<float>(length_) - by / speed;
        arranger_.set_length(static_cast<Ticks>(snapped(ticks, snaps() ? ticks_per_second : 1)));
    }

    void select_box(const StagePointer& pointer) {
        const gfx::Rect box = box_between(from_, pointer.at);
        std::vector<PieceId> ids = kept_;
        for (const Target& target : targets_in(pointer.view, box.y, box.bottom(), pointer.pixel, arranger_)) {
            if (box.contains(target.box.centre())) ids.push_back(target.piece->id);
        }
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        arranger_.select(ids);
    }

    void scroll_at_edge(const StagePointer& pointer) const {
        const Placement& strip = state_.placements.at(StageView::strip);
        const float y = strip.to_pixels(pointer.at).y;
        const float past = std::clamp(y - std::clamp(y, strip.area.y, strip.area.bottom()), -px(60), px(60));
        constexpr float pace = 12;
        if (past != 0)
            arranger_.bench.strip_focus = strip.to_stage(strip.area.centre()).y +
                                          past * pace * ImGui::GetIO().DeltaTime * pointer.pixel;
    }

    void release(const StagePointer& pointer) {
        const Gesture was = std::exchange(gesture_, Gesture::none);
        if (was == Gesture::handle || was == Gesture::end) state_.document.end();
        if (const std::optional<Shift> shift = std::exchange(arranger_.dragged, {})) arranger_.move(*shift);
        if (was != Gesture::move || has_moved_ || pointer.shift || !grip_) return;
        arranger_.select({grip_->id});
        if (is_second_click_ && pointer.view == StageView::strip) show_in_preview(grip_->id);
    }

    Arranger& arranger_;
    EditorState& state_;
    ToolInfo info_;

    // These are under the pointer, or were when the gesture began.
    std::optional<Handle> handle_;
    std::optional<Grip> grip_;
    std::optional<Mark> mark_;
    bool on_end_ = false;

    Gesture gesture_ = Gesture::none;
    Point from_, by_;
    bool has_moved_ = false, is_second_click_ = false;
    Ticks length_ = 0;
    std::vector<PieceId> kept_;  ///< A box adds to these.
};

}  // namespace

void add_arrange_tools(Arranger& arranger) {
    arranger.bench.add_tool(std::make_unique<ArrangeTool>(
        arranger, ToolInfo{select_tool, "V", icons::pointer,
                           "Click or drag a box to select, and drag to move. Ctrl turns snapping off. The "
                           "right button has a menu.",
                           "Place"}));
    arranger.bench.add_tool(std::make_unique<ArrangeTool>(
        arranger,
        ToolInfo{place_tool, "A", icons::monster,
                 "Click to add what is chosen in the Place panel. The right button goes back to selecting.",
                 "Place"}));
}

}  // namespace starwake::editor::placing
