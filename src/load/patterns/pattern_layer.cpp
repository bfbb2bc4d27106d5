// When things are fired: layers, steps, rounds and volleys.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <starwake/load/pattern_file.hpp>

#include "pattern_forms.hpp"

namespace starwake::load {
namespace {

using pattern::Basis;

constexpr double for_ever = 1 << 30;
constexpr std::size_t most_layers = 256;
constexpr std::size_t most_bullet_kinds = 16;

FormDefaults read_form(const TomlTable& table) {
    constexpr std::array forms{
        FormDefaults{false, 1, 1, 30, 0, 0, {}, Basis::aim},
        FormDefaults{false, 5, 1, 30, 0, 0, {}, Basis::aim},
        FormDefaults{true, 12, 1, 30, 0, 0, {}, Basis::absolute},
        FormDefaults{true, 1, 24, 4, 14, 0, {}, Basis::absolute},
        FormDefaults{false, 1, 5, 6, 0, 0, 45, Basis::marked},
        FormDefaults{false, 7, 1, 30, 0, 240, {}, Basis::absolute},
    };
    return forms[table.choice<std::size_t>("form", 0, {"aimed", "fan", "ring", "spiral", "burst", "line"})];
}

void read_styles(const TomlTable& table, ProgramDraft& draft, LayerSetting& setting) {
    const std::optional<TomlValue> value = table.find("bullet");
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
    FormDefaults form = read_form(table);
    if (setting.in_bullet && form.basis == Basis::absolute) form.basis = Basis::relative;
    if (read_direction(scope, table, form.basis).basis == Basis::marked)
        scope.code().add(pattern::Op::mark_aim);

    FormScope volley{scope.block(), &scope};
    const FormScope::Loop loop = volley.loop(scope.read(table, "volleys", form.volleys, pattern_counts));
    volley.define("volley", loop.round);
    volley.define("total", *scope.find("round") * loop.rounds + loop.round);
    const Formula every = volley.read(table, "every", form.every, pattern_ticks);
    volley.wait(every * Formula::of(Formula::Kind::least, loop.round, 1));
    compile_volley(volley, table, form, setting);
    volley.close();

    // `every` may speak of the volley; as a pause, it is read as for the first.
    FormScope after{scope.block(), &scope};
    after.define("volley", 0);
    after.define("total", *scope.find("round"));
    Formula pause = form.pause ? *form.pause : after.read(table, "every", form.every, pattern_ticks);
    pause = scope.read(table, "pause", setting.in_bullet && !table.has("repeat") ? 0 : pause, pattern_ticks);
    if (endless && pause.constant().value_or(1) < 1 &&
        (loop.rounds.is(1) || every.constant().value_or(1) < 1)) {
        table.error("pause",
                    "this would fire for ever within one tick; give \"every\" or \"pause\" at least 1");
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

Formula read_repeat(const FormScope& scope, const TomlTable& table, bool forever_by_default) {
    const std::optional<TomlValue> value = table.find("repeat");
    if (!value) return forever_by_default ? for_ever : 1;
    if (value->is_text() && lowercase(*value->text()) == "forever") return for_ever;
    return scope.read(*value, pattern_ticks);
}

void compile_layer(const FormScope& outer, const TomlTable& table, LayerSetting setting) {
    if (!outer.admit(table)) return;
    if (table.has("wait")) return outer.wait(outer.read(table, "wait", 0, pattern_ticks));
    read_styles(table, outer.block().draft, setting);
    outer.wait(outer.read(table, "delay", 0, pattern_ticks));

    FormScope scope{outer.block(), &outer};
    const Formula times = read_repeat(outer, table, setting.outermost);
    const FormScope::Loop loop = scope.loop(times);
    setting.rounds_before = scope.keep(setting.rounds_before * loop.rounds + loop.round);
    scope.define("round", setting.rounds_before);
    if (table.has("step")) {
        setting.outermost = false;
        for (const TomlTable& step : table.tables("step")) compile_layer(scope, step, setting);
        scope.wait(scope.read(table, "pause", 0, pattern_ticks));
    } else {
        compile_volleys(scope, table, setting, times.is(for_ever));
    }
    scope.close();
}

std::optional<pattern::Program> read_toml_pattern(std::string_view text, std::string_view path,
                                                  Diagnostics& diagnostics) {
    const std::size_t errors = diagnostics.error_count();
    TomlFile file{text, path, diagnostics};
    const TomlTable root = file.root();
    ProgramDraft draft;
    LayerSetting setting;
    if (root.has("layer")) {
        read_styles(root, draft, setting);
        const std::vector<TomlTable> layers = root.tables("layer");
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

}  // namespace starwake::load
