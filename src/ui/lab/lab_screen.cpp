#include <starwake/ui/lab/lab_screen.hpp>

#include <cmath>

#include <fmt/format.h>

#include "modes.hpp"
#include "panels.hpp"

namespace starwake::ui::lab {
namespace {

constexpr gfx::Size lab_size{window_size.width, window_size.height};
constexpr gfx::Point scene_panel_corner{16, 12};
constexpr gfx::Point picture_corner{300, 12};
constexpr gfx::Point answers_panel_corner{916, 12};
constexpr float handle_pick_radius = 12;

class LabScreen final : public Screen {
public:
    LabScreen(UiContext& context, const WallMask& walls, std::function<void(const std::string&)> print)
        : context_{context}, prompt_bar_{context}, terrain_{walls}, print_{std::move(print)} {}

    Transition update(const FrameInput& frame) override {
        const input::Pointer& pointer = frame.controls.pointer;
        const gfx::Point at = map_.position_of(pointer);
        const gfx::Point picture = at - picture_corner;
        const bool in_picture = view::field_area.contains(picture);
        choose_mode(frame.controls, at);
        if (in_picture && pointer.wheel != 0) camera_.zoom_by(std::pow(1.41421356f, pointer.wheel), picture);
        if (pointer.moved && (panning_ || pointer.middle_held)) camera_.pan_by(picture - last_picture_);
        const bool taken = mode().update(
            frame, {camera_.to_field(picture), from_double(handle_pick_radius / camera_.zoom), in_picture});
        panning_ = pointer.held && (pointer.pressed ? in_picture && !taken : panning_);
        last_picture_ = picture;
        return prompt_bar_.update(prompts(), frame.controls);
    }

    void draw(const gfx::Canvas& window) override {
        const gfx::Canvas canvas = window.fitted(lab_size, window.bounds());
        const Readout readout = mode().readout();
        map_ = PointerMap{canvas};
        window.rect(window.bounds(), gfx::shaded(view::theme::space, 0.6f));
        draw_picture(canvas.moved(picture_corner).clipped(view::field_area));
        draw_scene_panel(canvas.moved(scene_panel_corner), modes_, current_, readout);
        draw_answers_panel(canvas.moved(answers_panel_corner), readout);
        prompt_bar_.draw(prompts(), canvas, {lab_size.width / 2, lab_size.height - 24}, lab_size.width);
    }

    bool at_rest() const override { return mode().at_rest(); }

private:
    Mode& mode() const { return *modes_[current_]; }

    void choose_mode(const input::Controls& controls, gfx::Point pointer) {
        for (std::size_t i = 0; i < modes_.size(); ++i) {
            const auto digit =
                static_cast<input::Scancode>(static_cast<std::size_t>(input::Scancode::digit1) + i);
            const bool clicked =
                controls.pointer.pressed && mode_row(i).contains(pointer - scene_panel_corner);
            if (clicked || controls.pressed(digit)) current_ = i;
        }
    }

    std::vector<Prompt> prompts() {
        std::vector<Prompt> list = mode().prompts();
        list.push_back({input::Scancode::p, "Print as a test", staying([this] { print(); })});
        list.push_back({input::Scancode::r, "Reset", staying([this] { reset(); })});
        if (mode().uses_walls())
            list.push_back({input::Scancode::f, "Fence", staying([this] { terrain_.toggle_fence(); })});
        if (terrain_.can_scroll()) {
            list.push_back(
                {input::MenuAction::previous, "Scroll on", staying([this] { terrain_.scroll(100); })});
            list.push_back({input::MenuAction::next, "Back", staying([this] { terrain_.scroll(-100); })});
        }
        list.push_back({input::Scancode::escape, "Quit", [] { return pop(); }});
        return list;
    }

    void reset() {
        terrain_.reset_view();
        mode().reset();
        camera_ = {};
    }

    void print() {
        print_(as_test_case(mode(), ++printed_));
        context_.say("Printed a Catch2 case to standard output");
    }

    void draw_picture(const gfx::Canvas& canvas) const {
        const Painter paint{canvas, camera_};
        canvas.rect(view::field_area, view::theme::space);
        paint.walls(terrain_, mode().uses_walls());
        paint.grid();
        mode().draw(paint);
        canvas.outline(view::field_area, 1, view::theme::rule);
        canvas.text(
            fmt::format("{:.0f}%", camera_.zoom * 100), {field_width - 8, field_height - 14},
            view::theme::shadowed({.size = 14, .colour = view::theme::text, .align = gfx::Align::right}));
    }

    UiContext& context_;
    PromptBar prompt_bar_;
    Terrain terrain_;
    std::function<void(const std::string&)> print_;
    int printed_ = 0;

    std::vector<std::unique_ptr<Mode>> modes_ = lab_modes(terrain_);
    std::size_t current_ = 0;

    Camera camera_;
    bool panning_ = false;
    gfx::Point last_picture_;
    PointerMap map_;
};

}  // namespace

std::vector<std::unique_ptr<Mode>> lab_modes(Terrain& terrain) {
    std::vector<std::unique_ptr<Mode>> modes;
    modes.reserve(pairing_count + 1);
    for (int i = 0; i < pairing_count; ++i)
        modes.push_back(experiment_mode(static_cast<Pairing>(i), terrain));
    modes.push_back(walking_mode(terrain));
    return modes;
}

ScreenPtr lab_screen(UiContext& context, const WallMask& walls,
                     std::function<void(const std::string&)> print) {
    return std::make_unique<LabScreen>(context, walls, std::move(print));
}

}  // namespace starwake::ui::lab
