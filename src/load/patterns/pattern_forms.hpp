#pragma once
// The parts of a TOML pattern, which nest: a layer fires volleys, whose bullets have lives, which fire
// layers.

#include "pattern_scope.hpp"

namespace starwake::load {

inline constexpr Bounds pattern_ticks{0, 1'000'000};
inline constexpr Bounds pattern_counts{0, 10'000};
inline constexpr Bounds pattern_degrees{-36'000, 36'000};
inline constexpr Bounds pattern_speeds{-64, 64};
inline constexpr Bounds pattern_pixels{-1000, 1000};

/// What a layer takes from the table around it.
struct LayerSetting {
    std::vector<pattern::StyleIndex> styles{pattern::no_style};
    bool outermost = false;  ///< It repeats for ever unless told otherwise.
    bool in_bullet = false;
    Formula rounds_before{};  ///< Of the tables around it, so that a spin carries on.
};

/// What a form's name stands for.
struct FormDefaults {
    bool full_circle;
    double count, volleys, every, spin, width;
    std::optional<double> pause;
    pattern::Basis basis;
};

struct FormDirection {
    pattern::Basis basis;
    Formula degrees;
};

/// From `direction`: a word, or degrees clockwise from up.
FormDirection read_direction(const FormScope& scope, const TomlTable& table, pattern::Basis fallback);

/// From `repeat`: a count, or "forever".
Formula read_repeat(const FormScope& scope, const TomlTable& table, bool forever_by_default);

void compile_layer(const FormScope& outer, const TomlTable& table, LayerSetting setting);

/// Everything that is fired in one tick.
void compile_volley(const FormScope& outer, const TomlTable& table, const FormDefaults& form,
                    const LayerSetting& setting);

/// One table of `then`.
void compile_change(const FormScope& outer, const TomlTable& table);

}  // namespace starwake::load
