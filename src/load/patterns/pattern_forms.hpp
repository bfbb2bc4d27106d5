#pragma once
// The parts of a TOML pattern, which nest: a layer fires volleys, whose bullets have lives, which fire
// layers.

#include "pattern_scope.hpp"

namespace starwake::load {

/// What a layer takes from the table around it.
struct LayerSetting {
    std::vector<pattern::StyleIndex> styles{pattern::no_style};
    bool outermost = false;  ///< It repeats for ever unless told otherwise.
    bool in_bullet = false;
    Formula rounds_before{};  ///< The tables around it have run this many, so a spin carries on.
};

/// What a form's name stands for.
struct FormDefaults {
    bool full_circle = false;
    double count = pattern_keys().count.fallback;
    double volleys = pattern_keys().volleys.fallback;
    double every = pattern_keys().every.fallback;
    double spin = pattern_keys().spin.fallback;
    double width = pattern_keys().width.fallback;
    std::optional<double> pause;
    pattern::Basis basis = pattern::Basis::aim;
};

struct FormDirection {
    pattern::Basis basis;
    Formula degrees;
};

/// Reads a direction, which is a word or degrees clockwise from up.
FormDirection read_direction(const FormScope& scope, const TomlTable& table, const PatternKey& key,
                             pattern::Basis fallback);

/// Reads a `repeat`, which is a count or "forever".
Formula read_repeat(const FormScope& scope, const TomlTable& table, const PatternKey& key,
                    bool forever_by_default);

void compile_layer(const FormScope& outer, const TomlTable& table, LayerSetting setting);

/// Compiles everything that is fired in one tick.
void compile_volley(const FormScope& outer, const TomlTable& table, const FormDefaults& form,
                    const LayerSetting& setting);

/// Compiles one table of `then`.
void compile_change(const FormScope& outer, const TomlTable& table);

}  // namespace starwake::load
