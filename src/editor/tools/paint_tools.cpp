#include <starwake/view/stills.hpp>

#include "parts.hpp"

namespace starwake::editor {
namespace {

constexpr int largest_brush = 240;
constexpr std::array<std::pair<Wall, const char*>, 3> materials{
    {{Wall::rock, "Rock"}, {Wall::soft, "Soft rock"}, {Wall::fence, "Fence"}}};

/// All the paint tools share these.
struct PaintSettings {
    Wall wall = Wall::rock;
    int size = 48;
    bool square = false, filled = true, mirror = false;
};

enum class Gesture : std::uint8_t { brush, eraser, line, rectangle, ellipse, polygon, flood };

/// Returns the height of a wall image that reaches to the stage's end, or as far as one can.
int covering_height(const StageDef& stage, double pixels_per_px) {
    const double tallest_image = std::min<double>(
        WallImage::tallest, std::floor(WallImage::most_pixels / std::round(field_width * pixels_per_px)));
    return static_cast<int>(std::min({std::ceil(extent_of(stage).height * pixels_per_px), tallest_image,
                                      std::floor(WallMask::max_height * pixels_per_px)}));
}

void require_image(Document& document, const FileId& file, const StageDef& stage) {
    if (document.walls(file) != nullptr) return;
    if (document.walls_file(file)) throw UserError{"This stage's wall image cannot be read."};
    document.create_walls(file, field_width, covering_height(stage, 1));
}

/// An image keeps its size until something is painted above it.
void grow_image_to(Document& document, const FileId& file, const StageDef& stage, float y) {
    const WallImage& image = *document.walls(file);
    const int height = covering_height(stage, image.pixels_per_px());
    if (!stage.walls_repeat && image.from_field({0, y}).y < 0 && image.height() < height)
        document.resize_walls(file, height);
}

/// `points` and the stroke's size are in stage space. Walls that repeat get it wherever it falls on a copy.
/// Returns whether any pixel changed.
bool paint_on_stage(Document& document, const FileId& file, bool repeats, Stroke stroke,
                    std::span<const gfx::Point> points) {
    const WallImage& image = *document.walls(file);
    for (const gfx::Point point : points) stroke.points.push_back(image.from_field({point.x, point.y}));
    stroke.size = std::max(1.0, stroke.size * image.pixels_per_px());
    if (!repeats) return !document.paint(file, stroke).empty();
    bool changed = false;
    const double height = image.height();
    const auto [top, bottom] = std::ranges::minmax(stroke.points, {}, &Point::y);
    const double reach = stroke.tool == Stroke::Tool::flood ? 0 : stroke.size;
    const auto copy_at = [&](double y) { return static_cast<int>(std::floor(y / height)); };
    for (int copy = copy_at(top.y - reach); copy <= copy_at(bottom.y + reach); ++copy) {
        Stroke moved = stroke;
        for (Point& point : moved.points) point.y -= copy * height;
        changed = !document.paint(file, moved).empty() || changed;
    }
    return changed;
}

/// Returns the nearest end that makes a square, or for a line a multiple of 45 degrees.
gfx::Point squared(gfx::Point from, gfx::Point to, bool is_line) {
    const gfx::Point way = to - from;
    if (is_line && std::abs(way.x) > 2.414f * std::abs(way.y)) return {to.x, from.y};
    if (is_line && std::abs(way.y) > 2.414f * std::abs(way.x)) return {from.x, to.y};
    const float side = std::max(std::abs(way.x), std::abs(way.y));
    return from + gfx::Point{std::copysign(side, way.x), std::copysign(side, way.y)};
}

class PaintTool final : public Tool {
public:
    PaintTool(Workbench& bench, std::shared_ptr<PaintSettings> settings, Gesture gesture, ToolInfo info)
        : bench_{bench},
          state_{bench.state},
          settings_{std::move(settings)},
          gesture_{gesture},
          info_{std::move(info)} {}

    ToolInfo info() const override { return info_; }

    void show_options() override {
        for (const auto& [wall, name] : materials) {
            if (gesture_ == Gesture::eraser) break;
            bench_.commands.show_button(
                name, {.text = name, .swatch = view::colour_of(wall, state_.stage()->terrain)});
            wall == materials.back().first ? divider() : ImGui::SameLine(0, px(3));
        }
        if (is_shape()) {
            ImGui::Checkbox("Filled", &settings_->filled);
            ImGui::SameLine(0, px(12));
        }
        if (has_size()) {
            ImGui::SetNextItemWidth(px(150));
            ImGui::SliderInt("##size", &settings_->size, 1, largest_brush, "Size %d",
                             ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
            tooltip("Size, in px of the field", "[  ]");
            ImGui::SameLine(0, px(12));
        }
        if (has_size() && !is_shape()) {
            ImGui::Checkbox("Square", &settings_->square);
            ImGui::SameLine(0, px(12));
        }
        bench_.commands.show_button("Mirror the paint", {icons::mirror, "Mirror"});
    }

    void point(const StagePointer& pointer) override {
        show_pointer(input::PointerShape::cross);
        const bool starts = pointer.pressed || pointer.second_pressed;
        if (starts && points_.empty()) begin(pointer);
        if (points_.empty()) return;
        if (gesture_ == Gesture::polygon) return add_corner(pointer, starts);
        if (gesture_ == Gesture::flood) {
            paint(points_);
        } else if (gesture_ == Gesture::brush || gesture_ == Gesture::eraser) {
            if (starts || pointer.at != points_.back()) paint(std::array{points_.back(), pointer.at});
            points_.back() = pointer.at;
        } else {
            reshape(pointer.shift ? squared(points_.front(), pointer.at, gesture_ == Gesture::line)
                                  : pointer.at);
        }
        if (gesture_ == Gesture::flood || (!pointer.held && !pointer.second_held)) finish();
    }

    void draw(const gfx::Canvas& stage, StageView /*view*/, const StagePointer* pointer) const override {
        const gfx::Rect shown = stage.bounds();
        const float pixel = 1 / stage.scale();
        if (settings_->mirror)
            stage.rect({field_width / 2.0f, shown.y, pixel, shown.height}, gfx::faded(theme::accent, 0.4f));
        if (gesture_ == Gesture::polygon && !points_.empty()) {
            for (std::size_t i = 1; i < points_.size(); ++i)
                stage.line(points_[i - 1], points_[i], 1.5f * pixel, theme::text);
            for (const gfx::Point corner : points_) stage.disc(corner, px(3) * pixel, theme::text);
            stage.ring(points_.front(), px(8) * pixel, 1.5f * pixel, theme::accent);
        }
        if (pointer == nullptr || !has_size() || is_shape()) return;
        draw_nib(stage, pointer->at);
        if (settings_->mirror) draw_nib(stage.faded(0.5f), {field_width - pointer->at.x, pointer->at.y});
    }

    bool cancel() override {
        if (points_.empty() && open_steps_ == 0) return false;
        for (; open_steps_ > 0; --open_steps_) state_.document.cancel();
        finish();
        return true;
    }

private:
    bool is_shape() const { return gesture_ >= Gesture::rectangle && gesture_ <= Gesture::polygon; }
    bool has_size() const { return gesture_ != Gesture::flood && !(is_shape() && settings_->filled); }

    void draw_nib(const gfx::Canvas& stage, gfx::Point at) const {
        const float pixel = 1 / stage.scale(), size = static_cast<float>(settings_->size);
        for (const auto& [grown, colour] : {std::pair{pixel, theme::shadow}, std::pair{0.0f, theme::text}}) {
            settings_->square
                ? stage.outline(gfx::Rect::around(at, {size, size}).inset(-grown), pixel, colour)
                : stage.ring(at, size / 2 + grown, 1.3f * pixel, colour);
        }
    }

    /// The inner step holds the paint alone, so that a shape can be taken back without the image that it is
    /// on.
    void begin(const StagePointer& pointer) {
        wall_ = gesture_ == Gesture::eraser || pointer.second_pressed ? Wall::none : settings_->wall;
        const auto material = std::ranges::find(materials, wall_, &std::pair<Wall, const char*>::first);
        state_.message = {};
        open_step(wall_ == Wall::none ? "Erase walls" : "Paint " + load::lowercase(material->second));
        require_image(state_.document, state_.stage_file(), *state_.stage());
        open_step({});
        state_.loading_paused = true;
        points_ = {pointer.at};
        changed_ = false;
    }

    void open_step(std::string label) {
        state_.document.begin(std::move(label));
        ++open_steps_;
    }

    void finish() {
        // A stroke that changed nothing leaves no step, no new image, and no copy of one of the game's
        // stages.
        for (; open_steps_ > 0; --open_steps_) changed_ ? state_.document.end() : state_.document.cancel();
        points_.clear();
        state_.loading_paused = false;
    }

    void paint(std::span<const gfx::Point> points) {
        using enum Stroke::Tool;
        const float top = std::ranges::min(points, {}, &gfx::Point::y).y -
                          (has_size() ? static_cast<float>(settings_->size) / 2 : 0);
        if (wall_ != Wall::none) grow_image_to(state_.document, state_.stage_file(), *state_.stage(), top);
        const Stroke::Tool nib = settings_->square ? square_brush : round_brush;
        const std::array tools{nib, nib, nib, rectangle, ellipse, polygon, flood};
        const Stroke stroke{.tool = tools.at(static_cast<std::size_t>(gesture_)),
                            .wall = wall_,
                            .size = static_cast<double>(settings_->size),
                            .filled = settings_->filled,
                            .mirror = settings_->mirror};
        changed_ = paint_on_stage(state_.document, state_.stage_file(), state_.stage()->walls_repeat, stroke,
                                  points) ||
                   changed_;
    }

    /// Paints the shape again, with its loose end here.
    void reshape(gfx::Point end) {
        if (std::exchange(end_, end) == end && changed_) return;
        state_.document.rewind();
        changed_ = false;
        std::vector<gfx::Point> points = points_;
        points.push_back(end);
        paint(points);
    }

    void add_corner(const StagePointer& pointer, bool clicked) {
        const auto is_near = [&](gfx::Point corner) {
            return std::hypot(corner.x - pointer.at.x, corner.y - pointer.at.y) < px(8) * pointer.pixel;
        };
        const bool closes = points_.size() >= 3 && (is_near(points_.front()) || is_near(points_.back()));
        const gfx::Point end = pointer.shift ? squared(points_.back(), pointer.at, true) : pointer.at;
        reshape(closes ? points_.front() : end);
        if (clicked && closes) return finish();
        if (clicked && !is_near(points_.back())) points_.push_back(end);
    }

    Workbench& bench_;
    EditorState& state_;
    std::shared_ptr<PaintSettings> settings_;
    Gesture gesture_;
    ToolInfo info_;

    // These describe the gesture that is under way. There is none while there are no points.
    std::vector<gfx::Point> points_;
    gfx::Point end_;
    Wall wall_ = Wall::rock;
    int open_steps_ = 0;
    bool changed_ = false;
};

void add_paint_commands(Workbench& bench, const std::shared_ptr<PaintSettings>& settings) {
    for (int number = 0; const auto& material : materials) {
        const auto choose = [&bench, settings, wall = material.first] {
            settings->wall = wall;
            if (bench.tool().info().group != "Paint" || bench.tool().info().name == "Eraser")
                bench.choose_tool("Brush");
        };
        bench.commands.add({.menu = "Paint",
                            .name = material.second,
                            .keys = {std::to_string(++number)},
                            .run = choose,
                            .checked = [settings, wall = material.first] { return settings->wall == wall; }});
    }
    const auto resizing = [settings](int direction) {
        return [settings, direction] {
            settings->size =
                std::clamp(settings->size + direction * std::max(1, settings->size / 5), 1, largest_brush);
        };
    };
    bench.commands.add({.menu = "Paint",
                        .name = "Smaller brush",
                        .keys = {"["},
                        .run = resizing(-1),
                        .starts_group = true,
                        .repeats = true});
    bench.commands.add(
        {.menu = "Paint", .name = "Larger brush", .keys = {"]"}, .run = resizing(1), .repeats = true});
    bench.commands.add({.menu = "Paint",
                        .name = "Mirror the paint",
                        .keys = {"M"},
                        .run = [settings] { settings->mirror = !settings->mirror; },
                        .checked = [settings] { return settings->mirror; }});
}

}  // namespace

void add_paint_tools(Workbench& bench) {
    const auto settings = std::make_shared<PaintSettings>();
    const auto add = [&](Gesture gesture, const char* name, const char* key, Icon icon, const char* hint) {
        bench.add_tool(
            std::make_unique<PaintTool>(bench, settings, gesture, ToolInfo{name, key, icon, hint, "Paint"}));
    };
    add(Gesture::brush, "Brush", "B", icons::brush,
        "Drag to paint, on the strip or the preview. The right button erases.");
    add(Gesture::eraser, "Eraser", "E", icons::eraser, "Drag to clear walls of every kind.");
    add(Gesture::line, "Line", "L", icons::line,
        "Drag from one end to the other. Shift keeps it to 45 degrees.");
    add(Gesture::rectangle, "Rectangle", "R", icons::rectangle,
        "Drag from corner to corner. Shift makes a square.");
    add(Gesture::ellipse, "Ellipse", "O", icons::ellipse, "Drag across it. Shift makes a circle.");
    add(Gesture::polygon, "Polygon", "P", icons::polygon,
        "Click each corner, and then the first or the last again. Escape gives it up.");
    add(Gesture::flood, "Fill", "G", icons::fill,
        "Click to fill all that is joined to that spot. The right button clears it.");
    add_paint_commands(bench, settings);
}

}  // namespace starwake::editor
