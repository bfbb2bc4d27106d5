// What a bullet does after it is fired.

#include <algorithm>
#include <array>

#include "pattern_forms.hpp"

namespace starwake::load {
namespace {

using pattern::Basis;
using pattern::Op;

void compile_turn(const FormScope& scope, const TomlTable& table) {
    const bool turns = table.has("direction") || table.has("angle");
    if (std::ranges::count(std::array{turns, table.has("curve"), table.has("home")}, true) > 1) {
        table.error(
            "direction",
            "a bullet turns in one way at a time: by \"direction\" and \"angle\", \"curve\" or \"home\"");
    }
    if (table.has("curve"))
        scope.code().add(Op::turn, scope.read(table, "curve", 0, {-179, 179}), Basis::sequence);
    if (!turns) return;
    const FormDirection direction = read_direction(scope, table, Basis::relative);
    scope.code().add(Op::turn, direction.degrees + scope.read(table, "angle", 0, pattern_degrees),
                     direction.basis == Basis::marked ? Basis::aim : direction.basis);
}

void compile_drift(const FormScope& scope, const TomlTable& table) {
    const std::optional<TomlValue> drift = table.find("drift");
    if (!drift) return;
    const std::vector<TomlValue> parts = drift->items();
    if (parts.size() != 2) return drift->error("\"drift\" must be two values, as in [0, 3]");
    scope.code().add(Op::accelerate_x, scope.read(parts[0], pattern_speeds), Basis::absolute);
    scope.code().add(Op::accelerate_y, scope.read(parts[1], pattern_speeds), Basis::absolute);
}

void compile_homing(const FormScope& outer, const TomlTable& table, const Formula& ticks) {
    FormScope scope{outer.block(), &outer};
    scope.loop(ticks);
    scope.code().add(Op::steer, scope.read(table, "home", 0, {0, 180}));
    scope.wait(1);
    scope.close();
}

}  // namespace

void compile_change(const FormScope& outer, const TomlTable& table) {
    if (!outer.admit(table)) return;
    FormScope scope{outer.block(), &outer};
    const Formula round = scope.loop(read_repeat(scope, table, false)).round;
    scope.wait(scope.read(table, "after", 0, pattern_ticks));

    const bool homes = table.has("home");
    bool changes = homes;
    for (const std::string_view key : {"speed", "direction", "angle", "curve", "drift"}) {
        changes = table.has(key) || changes;
    }
    const bool lasts = homes || table.has("curve");
    const Formula over =
        scope.keep(scope.read(table, "over", lasts ? 60 : static_cast<int>(changes), pattern_ticks));
    if (changes) scope.code().add(Op::term, over);
    if (table.has("speed")) {
        scope.code().add(Op::change_speed, scope.read(table, "speed", 0, pattern_speeds), Basis::absolute);
    }
    compile_turn(scope, table);
    compile_drift(scope, table);
    if (homes) compile_homing(scope, table, over);
    scope.wait(scope.read(table, "hold", homes ? 0 : over, pattern_ticks));

    for (const std::string_view key : {"fire", "split"}) {
        for (const TomlTable& layer : table.tables(key))
            compile_layer(scope, layer, {.in_bullet = true, .rounds_before = round});
    }
    if (table.boolean("vanish", table.has("split"))) {
        scope.code().add(Op::vanish);
        scope.code().add(Op::next_tick);
    }
    scope.close();
}

}  // namespace starwake::load
