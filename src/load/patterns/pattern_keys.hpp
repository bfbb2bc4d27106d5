#pragma once
// The field tables of a TOML pattern. A pattern is compiled rather than read into members, so each key is a
// member here, which the compiler of its table asks for.

#include "fields/codecs.hpp"
#include "fields/field_table.hpp"
#include "fields/units.hpp"

namespace starwake::load {

inline constexpr std::size_t most_layers = 256;
inline constexpr std::size_t most_bullet_kinds = 16;
inline constexpr int most_pattern_tables = 2000;

struct PatternKey {
    std::string_view name;
    ValueType type;
    double fallback = 0;

    operator std::string_view() const { return name; }
};

class PatternKeys {
    static constexpr Unit ticks = units::between(0, 1'000'000, "ticks");
    static constexpr Unit rounds = units::between(0, 1'000'000);
    static constexpr Unit counts = units::between(0, 10'000);
    static constexpr Unit degrees = units::between(-36'000, 36'000, "degrees");
    static constexpr Unit pixels = units::between(-1000, 1000, "px");

    /// These add a key to a table. A note stands for a default that the compiler works out.
    static PatternKey add(TableInfo& table, std::string_view key, const ValueType& type,
                          std::string_view note, std::string_view help);
    static PatternKey add(TableInfo& table, std::string_view key, Unit unit, double fallback,
                          std::string_view help);

    /// The value is a number, an expression or one of the words, and may differ by difficulty.
    static ValueType formula(Unit unit, std::vector<std::string_view> words = {});
    static ValueType formula_pair(Unit unit);
    static ValueType directions();
    static ValueType list_of(const TableInfo& table, std::size_t most = most_pattern_tables);

public:
    PatternKeys() = default;
    PatternKeys(const PatternKeys&) = delete;
    PatternKeys& operator=(const PatternKeys&) = delete;

    TableInfo timing_table{"pattern_timing"};
    TableInfo volley_table{"pattern_volley"};
    TableInfo bullet_table{"pattern_bullets"};
    TableInfo change_table{"pattern_change"};
    TableInfo layer_table{"pattern_layer", {}, {&timing_table, &volley_table, &bullet_table}};
    TableInfo file_table{"pattern", {}, {&layer_table}};

    PatternKey layer =
        add(file_table, "layer", list_of(layer_table, most_layers), "", "Layers that run side by side.");
    PatternKey form =
        add(layer_table, "form",
            {.base = ValueType::Base::choice, .words = {"aimed", "fan", "ring", "spiral", "burst", "line"}},
            "`\"aimed\"`", "A set of defaults for the other keys.");
    PatternKey difficulties = add(layer_table, "difficulties", as::difficulties().type, "all",
                                  "The layer or step runs only on these.");
    PatternKey step = add(layer_table, "step", list_of(layer_table), "", "Steps that run one after another.");
    PatternKey wait =
        add(layer_table, "wait", formula(ticks), "", "Alone in a step, it lets this long pass.");

    PatternKey delay = add(timing_table, "delay", ticks, 0, "The time before the first round.");
    PatternKey volleys = add(timing_table, "volleys", counts, 1, "The volleys in a round.");
    PatternKey every = add(timing_table, "every", ticks, 30, "The time between volleys.");
    PatternKey pause = add(timing_table, "pause", formula(ticks), "`every`", "The time after a round.");
    PatternKey repeat = add(timing_table, "repeat", formula(rounds, {"forever"}),
                            "`\"forever\"`; 1 in a step or a bullet", "The number of rounds.");

    PatternKey direction =
        add(volley_table, "direction", directions(), "`\"aim\"`",
            "`\"aim\"` is at the ship, `\"lock\"` at where it was when the round began, and `\"heading\"` "
            "the way the gun points or the bullet flies. The others turn with a gun on a turning part.");
    PatternKey angle = add(volley_table, "angle", degrees, 0, "Added to the direction.");
    PatternKey spin =
        add(volley_table, "spin", degrees, 0, "Added with each volley. It carries on from round to round.");
    PatternKey sway = add(volley_table, "sway", degrees, 0, "The direction swings this far to either side.");
    PatternKey sway_volleys =
        add(volley_table, "sway_volleys", units::between(1, 10'000), 16, "The volleys in one full swing.");
    PatternKey x = add(volley_table, "x", pixels, 0, "The volley starts this far right of the gun.");
    PatternKey y = add(volley_table, "y", pixels, 0, "The volley starts this far below the gun.");
    PatternKey mirror = add(volley_table, "mirror", {.base = ValueType::Base::boolean}, "`false`",
                            "Also fires its mirror image, with `x`, angles and curves all reversed.");
    PatternKey pick = add(volley_table, "pick", formula({degrees.range}), "",
                          "A value to be used as `$pick`, such as one random number for the whole volley.");

    PatternKey bullet =
        add(bullet_table, "bullet",
            {.base = ValueType::Base::id, .refers_to = Kind::bullet, .most_items = most_bullet_kinds},
            "that of the table around it, or of whatever fires it",
            "The kind of bullet. Several take turns, volley by volley.");
    PatternKey count = add(bullet_table, "count", counts, 1, "The number of bullets; 0 fires none.");
    PatternKey gap = add(bullet_table, "gap", degrees, 12,
                         "The angle between neighbours. Without it, a ring fills the circle.");
    PatternKey spread = add(bullet_table, "spread", formula(degrees), "",
                            "In place of `gap`: the angle from the first bullet to the last.");
    PatternKey width =
        add(bullet_table, "width", units::between(-2000, 2000, "px"), 0,
            "The distance from the first bullet's start to the last's, across their direction.");
    PatternKey radius = add(bullet_table, "radius", pixels, 0, "Each starts this far from the centre.");
    PatternKey speed = add(bullet_table, "speed", units::signed_speed, 3,
                           "The bullet's speed. A negative one flies backward.");
    PatternKey stack =
        add(bullet_table, "stack", counts, 1, "Copies of the volley, each faster than the last.");
    PatternKey stack_speed =
        add(bullet_table, "stack_speed", units::signed_speed, 0.5, "Added to the speed for each copy.");
    PatternKey bend = add(bullet_table, "bend", degrees, 0, "Added to this bullet's direction.");
    PatternKey jitter =
        add(bullet_table, "jitter", degrees, 0, "A random angle is added, up to this either way.");
    PatternKey speed_jitter = add(bullet_table, "speed_jitter", units::signed_speed, 0,
                                  "A random speed is added, up to this either way.");
    PatternKey when =
        add(bullet_table, "when", units::fraction, 1, "The bullet is left out unless this is at least 1.");
    PatternKey then = add(bullet_table, "then", list_of(change_table), "", "What the bullet does next.");

    PatternKey after = add(change_table, "after", ticks, 0, "The time to wait first.");
    PatternKey over = add(change_table, "over", formula(ticks), "1; 60 with `curve` or `home`",
                          "The time that the change takes.");
    PatternKey new_speed =
        add(change_table, "speed", formula(units::signed_speed), "unchanged", "The speed to reach.");
    PatternKey new_direction = add(change_table, "direction", directions(), "unchanged",
                                   "It turns the short way to this direction.");
    PatternKey new_angle =
        add(change_table, "angle", degrees, 0, "Added to `direction`, or without that to its heading.");
    PatternKey curve = add(change_table, "curve", formula(units::between(-179, 179, "°/tick")), "",
                           "It turns at this rate.");
    PatternKey home = add(change_table, "home", formula(units::steering), "",
                          "It turns toward the ship at no more than this rate.");
    PatternKey drift = add(change_table, "drift", formula_pair(units::signed_speed), "",
                           "An added velocity to reach, like wind or weight.");
    PatternKey hold = add(change_table, "hold", formula(ticks), "`over`; 0 after homing",
                          "The time before going on. With 0, the change runs on during what follows.");
    PatternKey fire = add(change_table, "fire", list_of(layer_table), "",
                          "Layers that the bullet fires in turn. Rings, spirals and lines start from its "
                          "heading, and there is no pause unless the layer has `repeat`.");
    PatternKey split = add(change_table, "split", list_of(layer_table), "",
                           "The same as `fire`, and then the bullet vanishes.");
    PatternKey vanish = add(change_table, "vanish", {.base = ValueType::Base::boolean},
                            "`false`; `true` with `split`", "Removes the bullet.");
    PatternKey repeat_change =
        add(change_table, "repeat", formula(rounds, {"forever"}), "`1`", "This table runs this many times.");
};

const PatternKeys& pattern_keys();

}  // namespace starwake::load
