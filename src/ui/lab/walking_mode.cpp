#include <fmt/format.h>

#include <starwake/ui/lab/findings.hpp>

#include "modes.hpp"
#include "panels.hpp"
#include "test_case.hpp"

namespace starwake::ui::lab {
namespace {

using input::Scancode;

constexpr std::chrono::nanoseconds walking_tick{16'666'667};
constexpr Vec2 walker_start{200, 560};
constexpr Fixed walker_step_height = 8;
constexpr int ferry_ticks = 150;

struct Prop {
    Shape shape;
    std::string_view label;
    Vec2 motion;
    bool one_way = false;
};

std::vector<Prop> opening_props() {
    return {{Box{{296, 666}, {46, 4}}},
            {Box{{306, 658}, {36, 4}}},
            {Polygon{{342, 654}, {430, 590}, {470, 590}, {470, 670}, {342, 670}}},
            {Box{{505, 600}, {28, 5}}, "lift", {0, -1}, true},
            {Box{{350, 520}, {45, 3}}, "one way", {}, true},
            {Box{{260, 450}, {40, 6}}, "ferry", {-Fixed::ratio(3, 4), 0}}};
}

/// This is what one call of the mover is given.
struct WalkingScene {
    Shape body = Box{walker_start, {10, 16}};
    Vec2 motion;
    std::vector<Prop> props = opening_props();
    bool drops = false;
};

class WalkingMode final : public Mode {
public:
    explicit WalkingMode(const Terrain& terrain) : terrain_{terrain} {}

    std::string_view name() const override { return "The mover"; }
    bool uses_walls() const override { return true; }
    bool at_rest() const override { return false; }

    bool update(const FrameInput& frame, const Hand& hand) override {
        const input::Controls& controls = frame.controls;
        jumps_ = jumps_ || controls.pressed(Scancode::up) || controls.pressed(Scancode::space);
        for (owed_ += frame.elapsed; owed_ >= walking_tick; owed_ -= walking_tick) tick(controls);
        const bool grabs =
            controls.pointer.pressed && hand.in_picture && touches(Circle{hand.at, hand.reach}, scene_.body);
        held_ = controls.pointer.held && (held_ || grabs);
        if (held_) place(snapped(hand.at, 1));
        return held_;
    }

    std::vector<Prompt> prompts() override {
        return {{Scancode::m, "Body shape", staying([this] { reshape(); })}};
    }

    void reset() override {
        scene_ = {};
        ticks_ = 0;
    }

    void draw(const Painter& paint) const override {
        for (const Prop& prop : scene_.props) {
            const Box box = bounds(prop.shape);
            paint.shape(prop.shape, still_colour, prop.one_way ? 0.08f : 0.3f);
            if (prop.one_way) paint.side(box, Side::top, still_colour);
            if (!prop.label.empty()) paint.label({box.centre.x, box.bottom() + 16}, prop.label, still_colour);
        }
        const Move move = next_move();
        paint.shape(scene_.body, move.crushed ? contact_colour : moving_colour, 0.3f);
        if (move.floor) paint.normal(move.floor->point - move.travel, move.floor->normal, normal_colour);
    }

    Readout readout() const override {
        const Move move = next_move();
        const std::string sides = to_string(move.sides);
        std::vector<Section> answers{
            {"MOVE AND SLIDE",
             free_colour,
             {{"travel", pair_text(move.travel)},
              {"blocked on", move.sides.any() ? sides.substr(1, sides.size() - 2) : "none"},
              yes_or_no("crushed", move.crushed)}}};
        if (move.floor)
            answers.push_back({"FLOOR",
                               normal_colour,
                               {{"obstacle", std::to_string(move.floor->index)},
                                {"point", pair_text(move.floor->point)},
                                {"normal", pair_text(move.floor->normal), normal_colour}}});
        return {.scene = {{"BODY",
                           moving_colour,
                           {{"centre", pair_text(centre())},
                            {"motion", pair_text(scene_.motion)},
                            {"step height", to_string(walker_step_height)}}},
                          walls_section(terrain_)},
                .help =
                    "Left and Right walk, Up or Space jumps, and Down drops through. Drag the body to put it "
                    "elsewhere.",
                .headline = headline_of(move),
                .answers = answers,
                .rule =
                    "A floor takes none of the motion across. A body that is not crushed never ends "
                    "overlapping."};
    }

    std::string statements() const override {
        const Box body = bounds(scene_.body);
        const Fixed margin = 4 * body.half_size.y + 32;
        std::string code = fmt::format("    const Shape body = {};\n", as_code(scene_.body)) +
                           walls_declaration(terrain_, inset(body, {-margin, -margin})) +
                           "    const Obstacle obstacles[] = {\n        {walls.plane(solid)},\n";
        for (const Prop& prop : scene_.props)
            code += fmt::format("        {{{}, {}, {}}},\n", as_code(prop.shape), as_code(prop.motion),
                                prop.one_way);
        code += fmt::format(
            "    }};\n    const Move move = move_and_slide(body, {}, obstacles, {{.step_height = {}, "
            ".drop_through = {}}});\n",
            as_code(scene_.motion), as_code(walker_step_height), scene_.drops);
        const Move move = next_move();
        return code + checks_of({{"", "move.travel", move.travel},
                                 {"", "move.floor", move.floor.has_value()},
                                 {"", "move.crushed", move.crushed}});
    }

private:
    static Headline headline_of(const Move& move) {
        if (move.crushed) return {"STUCK", "It is crushed or buried", contact_colour};
        if (move.floor) return {"FLOOR", "It stands on something", free_colour};
        return {"AIR", "Nothing holds it up", moving_colour};
    }

    Vec2 centre() const { return bounds(scene_.body).centre; }

    Move next_move() const {
        std::vector<Obstacle> obstacles{{terrain_.plane()}};
        for (const Prop& prop : scene_.props) obstacles.push_back({prop.shape, prop.motion, prop.one_way});
        return move_and_slide(scene_.body, scene_.motion, obstacles,
                              {.step_height = walker_step_height, .drop_through = scene_.drops});
    }

    void tick(const input::Controls& controls) {
        const Move move = next_move();
        scene_.body = moved(scene_.body, move.travel);
        const bool turns = ++ticks_ % ferry_ticks == 0;
        for (Prop& prop : scene_.props) {
            prop.shape = moved(prop.shape, prop.motion);
            if (turns) prop.motion = -prop.motion;
        }
        Vec2& motion = scene_.motion;
        if (move.floor || move.sides.has(Side::top)) motion.y = 0;
        motion.y = std::exchange(jumps_, false) && move.floor
                       ? -10
                       : std::min<Fixed>(motion.y + Fixed::ratio(1, 2), 12);
        motion.x = 3 * (int{controls.holds(Scancode::right)} - int{controls.holds(Scancode::left)});
        scene_.drops = controls.holds(Scancode::down);
        if (std::max(abs(centre().x), abs(centre().y)) > 1200) place(walker_start);
    }

    void place(Vec2 at) {
        scene_.body = moved(scene_.body, at - centre());
        scene_.motion = {};
    }

    void reshape() {
        const Vec2 at = centre();
        if (std::holds_alternative<Box>(scene_.body)) {
            scene_.body = Capsule{at - Vec2{0, 6}, at + Vec2{0, 6}, 10};
        } else if (std::holds_alternative<Capsule>(scene_.body)) {
            scene_.body = Circle{at, 16};
        } else {
            scene_.body = Box{at, {10, 16}};
        }
    }

    const Terrain& terrain_;
    WalkingScene scene_;
    std::chrono::nanoseconds owed_{};
    std::int64_t ticks_ = 0;
    bool jumps_ = false;
    bool held_ = false;
};

}  // namespace

std::unique_ptr<Mode> walking_mode(const Terrain& terrain) {
    return std::make_unique<WalkingMode>(terrain);
}

}  // namespace starwake::ui::lab
