// This compiles what a bullet does after it is fired.

#include <algorithm>
#include <array>

#include "pattern_forms.hpp"

namespace starwake::load {
namespace {

using pattern::Basis;
using pattern::Op;

void compile_turn(const FormScope& scope, const TomlTable& table) {
    const PatternKeys& keys = pattern_keys();
    const bool turns = table.has(keys.new_direction) || table.has(keys.new_angle);
    if (std::ranges::count(std::array{turns, table.has(keys.curve), table.has(keys.home)}, true) > 1) {
        table.error(
            "direction",
            "a bullet turns in one way at a time: by \"direction\" and \"angle\", \"curve\" or \"home\"");
    }
    if (table.has(keys.curve)) scope.code().add(Op::turn, scope.read(table, keys.curve), Basis::sequence);
    if (!turns) return;
    const FormDirection direction = read_direction(scope, table, keys.new_direction, Basis::relative);
    scope.code().add(Op::turn, direction.degrees + scope.read(table, keys.new_angle),
                     direction.basis == Basis::marked ? Basis::aim : direction.basis);
}

void compile_drift(const FormScope& scope, const TomlTable& table) {
    const PatternKeys& keys = pattern_keys();
    const std::optional<TomlValue> drift = table.find(keys.drift);
    if (!drift) return;
    const std::vector<TomlValue> parts = drift->items();
    if (parts.size() != 2) return drift->error("\"drift\" must be two values, as in [0, 3]");
    scope.code().add(Op::accelerate_x, scope.read(parts[0], keys.drift.type.unit.range), Basis::absolute);
    scope.code().add(Op::accelerate_y, scope.read(parts[1], keys.drift.type.unit.range), Basis::absolute);
}

void compile_homing(const FormScope& outer, const TomlTable& table, const Formula& ticks) {
    FormScope scope{outer.block(), &outer};
    scope.loop(ticks);
    scope.code().add(Op::steer, scope.read(table, pattern_keys().home));
    scope.wait(1);
    scope.close();
}

}  // namespace

void compile_change(const FormScope& outer, const TomlTable& table) {
    const PatternKeys& keys = pattern_keys();
    if (!outer.admit(table)) return;
    FormScope scope{outer.block(), &outer};
    const Formula round = scope.loop(read_repeat(scope, table, keys.repeat_change, false)).round;
    scope.wait(scope.read(table, keys.after));

    const bool homes = table.has(keys.home);
    bool changes = homes;
    for (const std::string_view key : {keys.new_speed.name, keys.new_direction.name, keys.new_angle.name,
                                       keys.curve.name, keys.drift.name}) {
        changes = table.has(key) || changes;
    }
    const bool lasts = homes || table.has(keys.curve);
    const Formula over = scope.keep(scope.read(table, keys.over, lasts ? 60 : static_cast<int>(changes)));
    if (changes) scope.code().add(Op::term, over);
    if (table.has(keys.new_speed)) {
        scope.code().add(Op::change_speed, scope.read(table, keys.new_speed), Basis::absolute);
    }
    compile_turn(scope, table);
    compile_drift(scope, table);
    if (homes) compile_homing(scope, table, over);
    scope.wait(scope.read(table, keys.hold, homes ? 0 : over));

    for (const std::string_view key : {keys.fire.name, keys.split.name}) {
        for (const TomlTable& layer : table.tables(key))
            compile_layer(scope, layer, {.in_bullet = true, .rounds_before = round});
    }
    if (table.boolean(keys.vanish, table.has(keys.split))) {
        scope.code().add(Op::vanish);
        scope.code().add(Op::next_tick);
    }
    scope.close();
}

}  // namespace starwake::load
