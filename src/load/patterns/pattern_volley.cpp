// This compiles where the bullets of one volley start, and how they fly off.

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

/// Returns a random value of up to `reach` either way.
Formula scatter(const Formula& reach) {
    return reach * (Formula{Formula::Kind::random} * 2 - 1);
}

VolleyCentre read_centre(FormScope& scope, const TomlTable& table, const FormDefaults& form) {
    const PatternKeys& keys = pattern_keys();
    const Formula total = *scope.find("total");
    const FormDirection direction = read_direction(scope, table, keys.direction, form.basis);
    const Formula angle = scope.read(table, keys.angle);
    const Formula spin = scope.read(table, keys.spin, form.spin);
    const Formula sway = scope.read(table, keys.sway);
    const Formula period = scope.read(table, keys.sway_volleys);
    const Formula swing = sway * Formula::of(Formula::Kind::sine, total * 360 / period);
    return {direction.basis, scope.keep(direction.degrees + angle + spin * total + swing),
            scope.keep(scope.read(table, keys.x)), scope.keep(scope.read(table, keys.y))};
}

/// Returns a bullet's degrees from the volley's centre.
Formula angle_in_volley(const FormScope& scope, const TomlTable& table, const FormDefaults& form,
                        const FormScope::Loop& bullet) {
    const PatternKeys& keys = pattern_keys();
    if (table.has(keys.spread) && table.has(keys.gap))
        table.error("gap", "give \"spread\" or \"gap\", not both");
    if (table.has(keys.spread)) return scope.read(table, keys.spread) * *scope.find("across") / 2;
    if (form.full_circle && !table.has(keys.gap)) return bullet.round * 360 / bullet.rounds;
    const Formula gap = scope.read(table, keys.gap, form.width == 0 ? keys.gap.fallback : 0);
    return (bullet.round - (bullet.rounds - 1) / 2) * gap;
}

void add_unless_zero(CodeBlock& code, Op op, const Formula& value) {
    if (!value.is(0)) code.add(op, value);
}

void compile_fire(FormScope& scope, const TomlTable& table, const LayerSetting& setting) {
    FormBlock life{scope.block().draft};
    for (const TomlTable& change : table.tables(pattern_keys().then))
        compile_change(FormScope{life, &scope}, change);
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
    const PatternKeys& keys = pattern_keys();
    FormScope scope{outer.block(), &outer};
    const Formula stack = scope.loop(scope.read(table, keys.stack)).round;
    scope.define("stack", stack);
    const FormScope::Loop bullet = scope.loop(scope.read(table, keys.count, form.count));
    scope.define("i", bullet.round);
    scope.define("count", bullet.rounds);
    scope.define("across", (bullet.round * 2 + 1 - bullet.rounds) / (bullet.rounds - 1));
    const Formula angle = scope.keep(angle_in_volley(scope, table, form, bullet));
    scope.define("angle", angle);
    scope.only_if(scope.read(table, keys.when));

    CodeBlock& code = scope.code();
    const Formula bend = scope.read(table, keys.bend);
    const Formula jitter = scope.read(table, keys.jitter);
    const Formula width = scope.read(table, keys.width, form.width);
    const Formula speed = scope.read(table, keys.speed);
    const Formula step = scope.read(table, keys.stack_speed);
    const Formula speed_jitter = scope.read(table, keys.speed_jitter);
    add_unless_zero(code, Op::offset_x, centre.x);
    add_unless_zero(code, Op::offset_y, centre.y);
    code.add(Op::aim, centre.degrees + angle + bend + scatter(jitter), centre.basis);
    add_unless_zero(code, Op::offset_forward, scope.read(table, keys.radius));
    // Bullets are counted clockwise, which is to the right of their direction.
    add_unless_zero(code, Op::offset_right, width * *scope.find("across") / 2);
    code.add(Op::pace, speed + stack * step + scatter(speed_jitter), Basis::absolute);
    compile_fire(scope, table, setting);
    scope.close();
}

}  // namespace

FormDirection read_direction(const FormScope& scope, const TomlTable& table, const PatternKey& key,
                             Basis fallback) {
    const std::optional<TomlValue> value = table.find(key);
    if (!value) return {fallback, fallback == Basis::absolute ? 180 : 0};
    const std::string word = value->is_text() ? lowercase(*value->text()) : "";
    if (word.empty() || word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
        return {Basis::absolute, scope.read(*value, key.type.unit.range)};
    }
    // These are in the order of the key's words.
    const std::vector<FormDirection> meanings{
        {Basis::aim},          {Basis::marked},        {Basis::relative},     {Basis::absolute, 0},
        {Basis::absolute, 90}, {Basis::absolute, 180}, {Basis::absolute, 270}};
    return meanings[value->choice(key.type.words).value_or(0)];
}

void compile_volley(const FormScope& outer, const TomlTable& table, const FormDefaults& form,
                    const LayerSetting& setting) {
    const PatternKeys& keys = pattern_keys();
    FormScope scope{outer.block(), &outer};
    if (table.has(keys.pick)) scope.define("pick", scope.keep(scope.read(table, keys.pick)));
    const VolleyCentre centre = read_centre(scope, table, form);
    const bool mirror = table.boolean(keys.mirror, false);
    if (mirror) scope.loop(2);
    compile_bullets(scope, table, form, setting, centre);
    if (mirror) scope.code().add(Op::flip);
    scope.close();
}

}  // namespace starwake::load
