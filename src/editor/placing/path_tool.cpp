#include "strip_pieces.hpp"

namespace starwake::editor::placing {
namespace {

/// Gives the selected wave a new path, which is written as each point is clicked.
class PathTool final : public Tool {
public:
    explicit PathTool(Arranger& arranger) : arranger_{arranger}, state_{arranger.state} {}

    ToolInfo info() const override {
        return {path_tool, "T", icons::path,
                "Click each point that the selected wave is to fly through. Enter or the right button ends "
                "the path.",
                "Place"};
    }

    void show_options() override {
        if (wave() == nullptr) return label("Click a wave first.", theme::muted);
        ImGui::SetNextItemWidth(px(170));
        bool changed =
            ImGui::SliderFloat("##speed", &speed_, 0.5f, 10, "Speed %.1f", ImGuiSliderFlags_AlwaysClamp);
        tooltip("Speed, in px a tick");
        ImGui::SameLine(0, px(12));
        changed = ImGui::Checkbox("Fly on after the last point", &flies_on_) || changed;
        if (changed && !points_.empty()) write();
    }

    void point(const StagePointer& pointer) override {
        show_pointer(input::PointerShape::cross);
        if (pointer.second_pressed) return arranger_.bench.choose_tool(select_tool);
        if (!pointer.pressed) return;
        const Piece* piece = wave();
        if (piece == nullptr) return pick_wave(pointer);
        if (drawn_ != piece->id) points_.clear();
        const Point way = (snaps() ? snapped(pointer.at, grid) : pointer.at) - start_in(pointer.view, *piece);
        const Point point{piece->spots.front().mirrored ? -way.x : way.x, way.y};
        if (!points_.empty() && length_of(point - points_.back()) < px(8) * pointer.pixel)
            return arranger_.bench.choose_tool(select_tool);
        if (points_.empty()) state_.document.seal();
        drawn_ = piece->id;
        points_.push_back(point);
        write();
    }

    void draw(const gfx::Canvas& stage, StageView view, const StagePointer* pointer) const override {
        const Piece* piece = wave();
        if (piece == nullptr) return;
        Point last = start_in(view, *piece);
        const Point start = last;
        for (const Point point : points_) {
            last = start + Point{piece->spots.front().mirrored ? -point.x : point.x, point.y};
            draw_handle(stage, Handle::Look::point, last, false);
        }
        if (pointer != nullptr && pointer->view == view)
            stage.line(last, pointer->at, 1 / stage.scale(), theme::text);
    }

    /// What has been drawn stays, as a step that can be undone.
    bool cancel() override {
        points_.clear();
        return false;
    }

private:
    const Piece* wave() const {
        const Piece* piece = arranger_.sole();
        return piece != nullptr && piece->id.sort == Sort::wave ? piece : nullptr;
    }

    Point start_in(StageView view, const Piece& piece) const {
        return piece.spots.front().place + offset_in(view, piece, state_);
    }

    void pick_wave(const StagePointer& pointer) {
        points_.clear();
        for (const Target& target :
             targets_in(pointer.view, pointer.at.y, pointer.at.y, pointer.pixel, arranger_)) {
            if (target.piece->id.sort == Sort::wave && target.box.contains(pointer.at))
                arranger_.select({target.piece->id});
        }
    }

    void write() {
        const Value movement = movement_through(points_, speed_, flies_on_);
        arranger_.change_waves(
            path_tool, [&](Value& value) { set_movement(value, movement); }, "path");
    }

    Arranger& arranger_;
    EditorState& state_;
    PieceId drawn_;
    std::vector<Point> points_;  ///< These are from the wave's start, as an unmirrored monster flies.
    float speed_ = 3;
    bool flies_on_ = true;
};

}  // namespace

void add_path_tool(Arranger& arranger) {
    Workbench& bench = arranger.bench;
    bench.add_tool(std::make_unique<PathTool>(arranger));
    bench.commands.add({"Tools",
                        "Finish the path",
                        {"Enter"},
                        [&bench] { bench.choose_tool(select_tool); },
                        [&bench] { return bench.tool().info().name == path_tool; }});
}

}  // namespace starwake::editor::placing
