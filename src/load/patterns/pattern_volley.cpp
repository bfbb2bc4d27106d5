// Where the bullets of one volley start, and how they fly off.

#include "pattern_forms.hpp"

namespace starwake::load {
namespace {

using pattern::Basis;
using pattern::Op;

/// What all of a volley's bullets share.
struct VolleyCentre {
    Basis basis;
    Formula degrees, x, y;
};

/// At random, up to `reach` either way.
Formula scatter(const Formula& reach) {
    return reach * (Formula{Formula::Kind::random} * 2 - 1);
}

VolleyCentre read_centre(FormScope& scope, const TomlTable& table, const FormDefaults& form) {
    const Formula total = *scope.find("total");
    const FormDirection direction = read_direction(scope, table, form.basis);
    const Formula angle = scope.read(table, "angle", 0, pattern_degrees);
    const Formula spin = scope.read(table, "spin", form.spin, pattern_degrees);
    const Formula sway = scope.read(table, "sway", 0, pattern_degrees);
    const Formula period = scope.read(table, "sway_volleys", 16, {1, pattern_counts.high});
    const Formula swing = sway * Formula::of(Formula::Kind::sine, total * 360 / period);
    return {direction.basis, scope.keep(direction.degrees + angle + spin * total + swing),
            scope.keep(scope.read(table, "x", 0, pattern_pixels)),
            scope.keep(scope.read(table, "y", 0, pattern_pixels))};
}

/// A bullet's degrees from the volley's centre.
Formula place_in_volley(const FormScope& scope, const TomlTable& table, const FormDefaults& form,
                        const FormScope::Loop& bullet) {
    if (table.has("spread") && table.has("gap")) table.error("gap", "give \"spread\" or \"gap\", not both");
    if (table.has("spread"))
        return scope.read(table, "spread", 0, pattern_degrees) * *scope.find("across") / 2;
    if (form.full_circle && !table.has("gap")) return bullet.round * 360 / bullet.rounds;
    const Formula gap = scope.read(table, "gap", form.width == 0 ? 12 : 0, pattern_degrees);
    return (bullet.round - (bullet.rounds - 1) / 2) * gap;
}

void add_unless_zero(CodeBlock& code, Op op, const Formula& value) {
    if (!value.is(0)) code.add(op, value);
}

void compile_fire(FormScope& scope, const TomlTable& table, const LayerSetting& setting) {
    FormBlock life{scope.block().draft};
    for (const TomlTable& change : table.tables("then")) compile_change(FormScope{life, &scope}, change);
    const std::uint32_t entry = life.code.finish();
    for (const std::string& name : life.captured) scope.push(*scope.find(name));

    const auto kinds = static_cast<double>(setting.styles.size());
    for (std::size_t i = 0; i < setting.styles.size(); ++i) {
        FormScope turn{scope.block(), &scope};
        const Formula miss = *scope.find("total") % kinds - static_cast<double>(i);
        if (kinds > 1) turn.only_if(1 - Formula::of(Formula::Kind::absolute, miss));
        pattern::Instruction& fire = scope.code().add(Op::fire);
        fire.count = static_cast<std::uint16_t>(life.captured.size());
        fire.target = entry;
        fire.style = setting.styles[i];
        turn.close();
    }
}

void compile_bullets(const FormScope& outer, const TomlTable& table, const FormDefaults& form,
                     const LayerSetting& setting, const VolleyCentre& centre) {
    FormScope scope{outer.block(), &outer};
    const Formula stack = scope.loop(scope.read(table, "stack", 1, pattern_counts)).round;
    scope.define("stack", stack);
    const FormScope::Loop bullet = scope.loop(scope.read(table, "count", form.count, pattern_counts));
    scope.define("i", bullet.round);
    scope.define("count", bullet.rounds);
    scope.define("across", (bullet.round * 2 + 1 - bullet.rounds) / (bullet.rounds - 1));
    const Formula place = scope.keep(place_in_volley(scope, table, form, bullet));
    scope.define("angle", place);
    scope.only_if(scope.read(table, "when", 1, {0, 1}));

    CodeBlock& code = scope.code();
    const Formula bend = scope.read(table, "bend", 0, pattern_degrees);
    const Formula jitter = scope.read(table, "jitter", 0, pattern_degrees);
    const Formula width = scope.read(table, "width", form.width, {-2000, 2000});
    const Formula speed = scope.read(table, "speed", 3, pattern_speeds);
    const Formula step = scope.read(table, "stack_speed", 0.5, pattern_speeds);
    const Formula speed_jitter = scope.read(table, "speed_jitter", 0, pattern_speeds);
    add_unless_zero(code, Op::offset_x, centre.x);
    add_unless_zero(code, Op::offset_y, centre.y);
    code.add(Op::aim, centre.degrees + place + bend + scatter(jitter), centre.basis);
    add_unless_zero(code, Op::offset_forward, scope.read(table, "radius", 0, pattern_pixels));
    // Bullets are counted clockwise, which is to the right of their direction.
    add_unless_zero(code, Op::offset_right, width * *scope.find("across") / 2);
    code.add(Op::pace, speed + stack * step + scatter(speed_jitter), Basis::absolute);
    compile_fire(scope, table, setting);
    scope.close();
}

}  // namespace

FormDirection read_direction(const FormScope& scope, const TomlTable& table, Basis fallback) {
    const std::optional<TomlValue> value = table.find("direction");
    if (!value) return {fallback, fallback == Basis::absolute ? 180 : 0};
    const std::string word = value->is_text() ? lowercase(*value->text()) : "";
    if (word.empty() || word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
        return {Basis::absolute, scope.read(*value, pattern_degrees)};
    }
    const std::vector<FormDirection> meanings{
        {Basis::aim},          {Basis::marked},        {Basis::relative},     {Basis::absolute, 0},
        {Basis::absolute, 90}, {Basis::absolute, 180}, {Basis::absolute, 270}};
    return meanings[table.choice<std::size_t>("direction", 0,
                                              {"aim", "lock", "heading", "up", "right", "down", "left"})];
}

void compile_volley(const FormScope& outer, const TomlTable& table, const FormDefaults& form,
                    const LayerSetting& setting) {
    FormScope scope{outer.block(), &outer};
    if (table.has("pick")) scope.define("pick", scope.keep(scope.read(table, "pick", 0, pattern_degrees)));
    const VolleyCentre centre = read_centre(scope, table, form);
    const bool mirror = table.boolean("mirror", false);
    if (mirror) scope.loop(2);
    compile_bullets(scope, table, form, setting, centre);
    if (mirror) scope.code().add(Op::flip);
    scope.close();
}

}  // namespace starwake::load
