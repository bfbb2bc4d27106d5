#include <starwake/ui/lab/lab_screen.hpp>

#include <cmath>

#include <starwake/ui/prompts.hpp>

#include "panels.hpp"
#include "picture.hpp"

namespace starwake::ui::lab {
namespace {

constexpr gfx::Size lab_size{window_size.width, window_size.height};
constexpr gfx::Point experiment_panel_corner{16, 12};
constexpr gfx::Point picture_corner{300, 12};
constexpr gfx::Point findings_panel_corner{916, 12};
constexpr float handle_pick_radius = 12;

class LabScreen final : public Screen {
public:
    LabScreen(UiContext& context, WallMask walls, std::function<void(const std::string&)> print)
        : context_{context}, prompt_bar_{context}, mask_{std::move(walls)}, print_{std::move(print)} {
        for (int i = 0; i < pairing_count; ++i) reset(static_cast<Pairing>(i));
    }

    Transition update(const FrameInput& frame) override {
        use_pointer(frame.controls);
        for (const input::Press& press : frame.controls.presses) use_key(press);
        return prompt_bar_.update(prompts(), frame.controls);
    }

    void draw(const gfx::Canvas& window) override {
        const gfx::Canvas canvas = window.fitted(lab_size, window.bounds());
        map_ = PointerMap{canvas};
        window.rect(window.bounds(), gfx::shaded(view::theme::space, 0.6f));
        draw_picture(canvas.moved(picture_corner), camera_, experiment(), chosen_, pointed_at_);
        draw_experiment_panel(canvas.moved(experiment_panel_corner), experiment(), chosen_);
        draw_findings_panel(canvas.moved(findings_panel_corner), experiment());
        prompt_bar_.draw(prompts(), canvas, {lab_size.width / 2, lab_size.height - 24}, lab_size.width);
    }

    bool at_rest() const override { return true; }

private:
    enum class DragTarget : std::uint8_t { none, handle, background };

    Experiment& experiment() { return experiments_.at(static_cast<int>(pairing_)); }

    /// As in a stage, the image's bottom row starts at the bottom of the field.
    std::int64_t unscrolled_top() const { return std::int64_t{field_height - mask_.height()} * Fixed::one; }

    void reset(Pairing pairing) {
        experiments_.at(static_cast<int>(pairing)) = opening_experiment(pairing, {&mask_, unscrolled_top()});
        camera_ = {};
    }

    void choose(int pairing) {
        pairing_ = static_cast<Pairing>(pairing);
        chosen_ = Handle::moving_position;
        drag_target_ = DragTarget::none;
    }

    void choose_next_handle() {
        chosen_ =
            static_cast<Handle>((static_cast<std::size_t>(chosen_) + 1) % handles_of(experiment()).size());
        drag_target_ = DragTarget::none;
    }

    void scroll(int pixels) {
        std::int64_t& top = experiment().walls.top;
        top = std::clamp(top + std::int64_t{pixels} * Fixed::one, unscrolled_top(),
                         std::max<std::int64_t>(unscrolled_top(), 0));
    }

    std::vector<Prompt> prompts() {
        std::vector<Prompt> list{
            {input::Scancode::tab, "Next handle", staying([this] { choose_next_handle(); })},
            {input::Scancode::p, "Print as a test", staying([this] { print(); })},
            {input::Scancode::r, "Reset", staying([this] { reset(pairing_); })},
        };
        if (pairing_ == Pairing::box_walls) {
            const Solid other = experiment().solid == Solid::rock ? Solid::rock_and_fence : Solid::rock;
            list.push_back(
                {input::Scancode::f, "Fence", staying([this, other] { experiment().solid = other; })});
        }
        if (mask_.height() > field_height) {
            list.push_back({input::MenuAction::previous, "Scroll on", staying([this] { scroll(100); })});
            list.push_back({input::MenuAction::next, "Back", staying([this] { scroll(-100); })});
        }
        list.push_back({input::Scancode::escape, "Quit", [] { return pop(); }});
        return list;
    }

    void print() {
        print_(as_test_case(experiment()));
        context_.say("Printed a Catch2 case to standard output");
    }

    void use_key(const input::Press& press) {
        const int digit = press.control.code - static_cast<int>(input::Scancode::digit1);
        if (press.control.device == input::Device::keyboard && digit >= 0 && digit < pairing_count)
            choose(digit);
        const Fixed step = press.shift ? Fixed::from_raw(1) : 1;
        if (press.control == input::Scancode::left) nudge(experiment(), chosen_, {-step, 0});
        if (press.control == input::Scancode::right) nudge(experiment(), chosen_, {step, 0});
        if (press.control == input::Scancode::up) nudge(experiment(), chosen_, {0, -step});
        if (press.control == input::Scancode::down) nudge(experiment(), chosen_, {0, step});
    }

    /// Of handles that lie on each other the later wins, so a size or a motion of zero can be pulled out
    /// again.
    std::optional<Handle> handle_at(gfx::Point picture) {
        std::optional<Handle> nearest;
        float least = handle_pick_radius;
        for (const Handle handle : handles_of(experiment())) {
            const gfx::Point gap = camera_.to_picture(position_of(experiment(), handle)) - picture;
            if (std::hypot(gap.x, gap.y) > least) continue;
            least = std::hypot(gap.x, gap.y);
            nearest = handle;
        }
        if (nearest) return nearest;
        const Experiment& s = experiment();
        const Circle point{camera_.to_field(picture), 0};
        if (s.moving_is_round() ? touches(point, s.moving_circle()) : touches(point, s.moving)) {
            return Handle::moving_position;
        }
        const bool on_still =
            s.still_is_round() ? touches(point, s.still_circle()) : touches(point, s.still_turned());
        return on_still && pairing_ != Pairing::box_walls ? std::optional{Handle::still_position}
                                                          : std::nullopt;
    }

    void use_pointer(const input::Controls& controls) {
        const input::Pointer& pointer = controls.pointer;
        const gfx::Point at = map_.position_of(pointer);
        const gfx::Point picture = at - picture_corner;
        const bool in_picture = view::field_area.contains(picture);
        if (in_picture && pointer.wheel != 0) camera_.zoom_by(std::pow(1.41421356f, pointer.wheel), picture);
        if (drag_target_ == DragTarget::none) pointed_at_ = in_picture ? handle_at(picture) : std::nullopt;
        if (pointer.pressed) {
            for (int i = 0; i < pairing_count; ++i) {
                if (pairing_row(i).contains(at - experiment_panel_corner)) choose(i);
            }
            if (in_picture) drag_target_ = pointed_at_ ? DragTarget::handle : DragTarget::background;
            chosen_ = pointed_at_.value_or(chosen_);
            drag_offset_ = position_of(experiment(), chosen_) - camera_.to_field(picture);
        } else if (pointer.moved && drag_target_ == DragTarget::background) {
            camera_.pan_by(picture - last_picture_);
        } else if (pointer.moved && drag_target_ == DragTarget::handle) {
            const bool fine =
                controls.holds(input::Scancode::left_shift) || controls.holds(input::Scancode::right_shift);
            drag(experiment(), chosen_, camera_.to_field(picture) + drag_offset_,
                 fine ? Fixed::from_raw(1) : 1);
        }
        if (!pointer.held) drag_target_ = DragTarget::none;
        last_picture_ = picture;
    }

    UiContext& context_;
    PromptBar prompt_bar_;
    WallMask mask_;
    std::function<void(const std::string&)> print_;

    std::array<Experiment, pairing_count> experiments_;
    Pairing pairing_ = Pairing::box_box;
    Camera camera_;

    Handle chosen_ = Handle::moving_position;
    std::optional<Handle> pointed_at_;
    DragTarget drag_target_ = DragTarget::none;
    Vec2 drag_offset_;
    gfx::Point last_picture_;
    PointerMap map_;
};

}  // namespace

ScreenPtr lab_screen(UiContext& context, WallMask walls, std::function<void(const std::string&)> print) {
    return std::make_unique<LabScreen>(context, std::move(walls), std::move(print));
}

}  // namespace starwake::ui::lab
