#include "experiment_view.hpp"
#include "modes.hpp"
#include "test_case.hpp"

namespace starwake::ui::lab {
namespace {

using input::Scancode;

/// This is what dragging handles and painting have in common.
class ExperimentMode : public Mode {
public:
    ExperimentMode(Pairing pairing, Terrain& terrain)
        : experiment_{opening_experiment(pairing)}, terrain_{terrain} {}

    std::string_view name() const final { return name_of(experiment_.pairing); }
    bool uses_walls() const final { return experiment_.uses_walls(); }
    Readout readout() const final { return readout_of(experiment_, terrain_, chosen()); }
    std::string statements() const final { return statements_for(experiment_, terrain_); }
    void reset() override { experiment_ = opening_experiment(experiment_.pairing); }
    void draw(const Painter& paint) const override {
        draw_experiment(paint, experiment_, examine(experiment_, terrain_));
    }

protected:
    /// Returns the handle that the arrows nudge.
    virtual Handle chosen() const = 0;

    void use_arrows(const input::Controls& controls) {
        for (const input::Press& press : controls.presses) {
            const Fixed step = press.shift ? Fixed::from_raw(1) : 1;
            if (press.control == Scancode::left) nudge(experiment_, chosen(), {-step, 0});
            if (press.control == Scancode::right) nudge(experiment_, chosen(), {step, 0});
            if (press.control == Scancode::up) nudge(experiment_, chosen(), {0, -step});
            if (press.control == Scancode::down) nudge(experiment_, chosen(), {0, step});
        }
    }

    static Fixed drag_step(const input::Controls& controls) {
        return controls.holds(Scancode::left_shift) || controls.holds(Scancode::right_shift)
                   ? Fixed::from_raw(1)
                   : 1;
    }

    /// Gives the figure the next of the first `kinds` kinds.
    static void change_kind(Figure& figure, int kinds, Fixed size) {
        figure = figure_of(static_cast<Kind>((static_cast<int>(figure.kind) + 1) % kinds), figure.position(),
                           size);
    }

    Experiment& experiment() { return experiment_; }
    const Experiment& experiment() const { return experiment_; }
    Terrain& terrain() const { return terrain_; }

private:
    Experiment experiment_;
    Terrain& terrain_;
};

class DraggingMode final : public ExperimentMode {
public:
    using ExperimentMode::ExperimentMode;

    bool update(const FrameInput& frame, const Hand& hand) override {
        const input::Pointer& pointer = frame.controls.pointer;
        dragging_ = dragging_ && (pointer.held || pointer.released);
        if (!dragging_)
            pointed_at_ = hand.in_picture ? handle_at(experiment(), hand.at, hand.reach) : std::nullopt;
        if (pointer.pressed && pointed_at_) {
            dragging_ = true;
            chosen_ = *pointed_at_;
            drag_offset_ = position_of(experiment(), chosen_) - hand.at;
        } else if (pointer.moved && dragging_) {
            drag(experiment(), chosen_, snapped(hand.at + drag_offset_), drag_step(frame.controls));
        }
        use_arrows(frame.controls);
        return dragging_;
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list{{Scancode::tab, "Next handle", staying([this] { choose_next_handle(); })}};
        const Pairing pairing = experiment().pairing;
        if (pairing == Pairing::any_two || pairing == Pairing::shape_walls)
            list.push_back({Scancode::m, "Moving shape",
                            staying([this] { reshape(Handle::moving, experiment().moving, 40); })});
        if (pairing == Pairing::any_two || pairing == Pairing::ray)
            list.push_back({Scancode::s, "Still shape",
                            staying([this] { reshape(Handle::still, experiment().still.value(), 70); })});
        return list;
    }

    void reset() override {
        ExperimentMode::reset();
        choose({});
    }

    void draw(const Painter& paint) const override {
        ExperimentMode::draw(paint);
        for (const Handle handle : handles_of(experiment())) {
            paint.handle(position_of(experiment(), handle),
                         handle.owner == Handle::still ? still_colour : moving_colour, handle == chosen_,
                         handle == pointed_at_);
        }
    }

private:
    Handle chosen() const override { return chosen_; }

    void choose(Handle handle) {
        chosen_ = handle;
        dragging_ = false;
    }

    void choose_next_handle() {
        const std::vector<Handle> handles = handles_of(experiment());
        choose(handles[(std::ranges::find(handles, chosen_) - handles.begin() + 1) % handles.size()]);
    }

    void reshape(Handle::Owner owner, Figure& figure, Fixed size) {
        change_kind(figure, shape_kind_count, size);
        choose({owner});
    }

    Handle chosen_;
    std::optional<Handle> pointed_at_;
    bool dragging_ = false;
    Vec2 drag_offset_;
};

class CarvingMode final : public ExperimentMode {
public:
    using ExperimentMode::ExperimentMode;

    bool update(const FrameInput& frame, const Hand& hand) override {
        const input::Pointer& pointer = frame.controls.pointer;
        const Vec2 from = experiment().moving.position();
        const bool begins = hand.in_picture && (pointer.pressed || pointer.second_pressed);
        if (begins) fills_ = pointer.second_pressed;
        painting_ = (painting_ || begins) && (fills_ ? pointer.second_held : pointer.held);
        if (begins || (pointer.moved && (hand.in_picture || painting_))) {
            drag(experiment(), {}, hand.at, drag_step(frame.controls));
            if (begins || painting_) paint_from(begins ? experiment().moving.position() : from);
        }
        use_arrows(frame.controls);
        return true;
    }

    std::vector<Prompt> prompts() override {
        return {{Scancode::m, "Brush shape",
                 staying([this] { change_kind(experiment().moving, brush_kind_count, 24); })}};
    }

    void reset() override {
        ExperimentMode::reset();
        terrain().undo_painting();
    }

private:
    Handle chosen() const override { return handles_of(experiment()).back(); }

    /// Paints at every pixel of the way to where the brush is, so that a quick stroke has no gaps.
    void paint_from(Vec2 from) {
        Figure brush = experiment().moving;
        const Vec2 way = brush.position() - from;
        const int steps = std::max({abs(way.x).ceil(), abs(way.y).ceil(), 1});
        Mask pixels = terrain().pixels();
        for (int step = 1; step <= steps; ++step) {
            drag(brush, {}, from + scaled(way, step, steps), Fixed::from_raw(1));
            paint_with(brush, fills_, pixels, terrain().placing());
        }
        terrain().repaint(pixels);
    }

    bool painting_ = false;
    bool fills_ = false;
};

}  // namespace

std::unique_ptr<Mode> experiment_mode(Pairing pairing, Terrain& terrain) {
    if (pairing == Pairing::brush) return std::make_unique<CarvingMode>(pairing, terrain);
    return std::make_unique<DraggingMode>(pairing, terrain);
}

}  // namespace starwake::ui::lab
