// This compiles when things are fired: layers, steps, rounds and volleys.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <starwake/load/pattern_defaults.hpp>
#include <starwake/load/pattern_file.hpp>

#include "pattern_forms.hpp"

namespace starwake::load {
namespace {

using pattern::Basis;

constexpr double for_ever = 1 << 30;

const FormDefaults& form_numbered(std::size_t number) {
    // These are in the order of the key's words.
    static const std::array forms{
        FormDefaults{},
        FormDefaults{.count = 5},
        FormDefaults{.full_circle = true, .count = 12, .basis = Basis::absolute},
        FormDefaults{.full_circle = true, .volleys = 24, .every = 4, .spin = 14, .basis = Basis::absolute},
        FormDefaults{.volleys = 5, .every = 6, .pause = 45, .basis = Basis::marked},
        FormDefaults{.count = 7, .width = 240, .basis = Basis::absolute},
    };
    return forms.at(number);
}

FormDefaults read_form(const TomlTable& table) {
    const PatternKey& key = pattern_keys().form;
    const std::optional<TomlValue> value = table.find(key);
    return form_numbered(value ? value->choice(key.type.words).value_or(0) : 0);
}

void read_styles(const TomlTable& table, ProgramDraft& draft, LayerSetting& setting) {
    const std::optional<TomlValue> value = table.find(pattern_keys().bullet);
    if (!value) return;
    const std::vector<TomlValue> items = value->items();
    if (items.empty() || items.size() > most_bullet_kinds) {
        return value->error(fmt::format("\"bullet\" must name from 1 to {} kinds", most_bullet_kinds));
    }
    setting.styles.clear();
    for (const TomlValue& item : items) {
        setting.styles.push_back(draft.style(item.text().value_or(""), item.line(), true));
    }
}

void compile_volleys(FormScope& scope, const TomlTable& table, const LayerSetting& setting, bool endless) {
    const PatternKeys& keys = pattern_keys();
    FormDefaults form = read_form(table);
    if (setting.in_bullet && form.basis == Basis::absolute) form.basis = Basis::relative;
    if (read_direction(scope, table, keys.direction, form.basis).basis == Basis::marked)
        scope.code().add(pattern::Op::mark_aim);

    FormScope volley{scope.block(), &scope};
    const FormScope::Loop loop = volley.loop(scope.read(table, keys.volleys, form.volleys));
    volley.define("volley", loop.round);
    volley.define("total", *scope.find("round") * loop.rounds + loop.round);
    const Formula every = volley.read(table, keys.every, form.every);
    volley.wait(every * Formula::of(Formula::Kind::least, loop.round, 1));
    compile_volley(volley, table, form, setting);
    volley.close();

    // `every` may speak of the volley; as a pause, it is read as for the first.
    FormScope after{scope.block(), &scope};
    after.define("volley", 0);
    after.define("total", *scope.find("round"));
    Formula pause = form.pause ? *form.pause : after.read(table, keys.every, form.every);
    pause = scope.read(table, keys.pause, setting.in_bullet && !table.has(keys.repeat) ? 0 : pause);
    if (endless && pause.constant().value_or(1) < 1 &&
        (loop.rounds.is(1) || every.constant().value_or(1) < 1)) {
        table.error(table.has(keys.pause) ? keys.pause : keys.every,
                    "this would fire for ever within one tick; patterns count ticks, 60 to a second, so give "
                    "\"every\" or \"pause\" at least 1");
    }
    scope.wait(pause);
}

void add_thread(ProgramDraft& draft, const TomlTable& table, LayerSetting setting) {
    FormBlock block{draft};
    setting.outermost = true;
    compile_layer(FormScope{block}, table, setting);
    draft.program.tops.push_back(block.code.finish());
}

}  // namespace

Formula read_repeat(const FormScope& scope, const TomlTable& table, const PatternKey& key,
                    bool forever_by_default) {
    const std::optional<TomlValue> value = table.find(key);
    if (!value) return forever_by_default ? for_ever : 1;
    if (value->is_text() && lowercase(*value->text()) == "forever") return for_ever;
    return scope.read(*value, key.type.unit.range);
}

namespace {

void compile_rounds(const FormScope& outer, const TomlTable& table, LayerSetting setting) {
    const PatternKeys& keys = pattern_keys();
    if (table.has(keys.wait)) return outer.wait(outer.read(table, keys.wait));
    read_styles(table, outer.block().draft, setting);
    outer.wait(outer.read(table, keys.delay));

    FormScope scope{outer.block(), &outer};
    const Formula times = read_repeat(outer, table, keys.repeat, setting.outermost);
    const FormScope::Loop loop = scope.loop(times);
    setting.rounds_before = scope.keep(setting.rounds_before * loop.rounds + loop.round);
    scope.define("round", setting.rounds_before);
    if (table.has(keys.step)) {
        setting.outermost = false;
        for (const TomlTable& step : table.tables(keys.step)) compile_layer(scope, step, setting);
        scope.wait(scope.read(table, keys.pause));
    } else {
        compile_volleys(scope, table, setting, times.is(for_ever));
    }
    scope.close();
}

}  // namespace

void compile_layer(const FormScope& outer, const TomlTable& table, LayerSetting setting) {
    if (!outer.admit(table)) return;
    FormScope chosen{outer.block(), &outer};
    if (const std::optional<TomlValue> listed = table.find(pattern_keys().difficulties))
        chosen.only_if(on_difficulties(as::read_difficulties(*listed)));
    compile_rounds(chosen, table, std::move(setting));
    chosen.close();
}

std::optional<pattern::Program> read_toml_pattern(std::string_view text, std::string_view path,
                                                  Diagnostics& diagnostics) {
    const PatternKeys& keys = pattern_keys();
    const std::size_t errors = diagnostics.error_count();
    TomlFile file{text, path, diagnostics};
    const TomlTable root = file.root();
    ProgramDraft draft;
    LayerSetting setting;
    if (root.has(keys.layer)) {
        read_styles(root, draft, setting);
        const std::vector<TomlTable> layers = root.tables(keys.layer);
        if (layers.size() > most_layers)
            root.error("layer", fmt::format("over the limit of {} layers", most_layers));
        for (const TomlTable& layer : layers) add_thread(draft, layer, setting);
    } else {
        add_thread(draft, root, setting);
    }
    file.report_unknown_keys();
    if (diagnostics.error_count() != errors) return std::nullopt;
    return std::move(draft.program);
}

std::string default_in_form(std::string_view form, std::string_view key) {
    const PatternKeys& keys = pattern_keys();
    const auto word = std::ranges::find(keys.form.type.words, form);
    if (word == keys.form.type.words.end()) return {};
    const FormDefaults& given = form_numbered(word - keys.form.type.words.begin());
    if (key == keys.direction.name && given.basis != Basis::aim)
        return given.basis == Basis::marked ? "\"lock\"" : "\"down\"";
    const std::pair<std::string_view, std::optional<double>> numbers[] = {
        {keys.count, given.count}, {keys.volleys, given.volleys}, {keys.every, given.every},
        {keys.spin, given.spin},   {keys.width, given.width},     {keys.pause, given.pause}};
    for (const auto& [name, number] : numbers) {
        if (name == key && number) return fmt::format("{}", *number);
    }
    return {};
}

}  // namespace starwake::load
