#pragma once
// The small drawings and wordings that screens share. Lengths are in the field's units.

#include <starwake/content/content.hpp>
#include <starwake/input/controls.hpp>
#include <starwake/play/run.hpp>
#include <starwake/view/layout.hpp>
#include <starwake/view/theme.hpp>
#include <starwake/view/wording.hpp>

namespace starwake::ui {

namespace theme = view::theme;
using gfx::Canvas;
using gfx::Colour;
using gfx::Point;
using gfx::Rect;
using input::MenuAction;

inline constexpr float page_middle = field_width / 2.0f;
inline constexpr Point prompts_position{page_middle, 672};
inline constexpr float page_width = 552;

/// Draws an arrowhead that points along `direction`, which is one unit long.
void draw_chevron(const Canvas& canvas, Point centre, Point direction, Colour colour);
/// Dims the whole window.
void draw_veil(const Canvas& page, float opacity);
/// Darkens the window from `top` down, so that prompts can be read over anything.
void draw_footer(const Canvas& page, float top);
void draw_heading(const Canvas& page, std::string_view title, float y, Colour colour = theme::accent);
/// Draws one line, shrunk and then cut short if it is wider than `width`.
void draw_fitted(const Canvas& canvas, std::string_view text, Point at, float width,
                 const gfx::TextStyle& style);
/// Fills the area with the middle of a picture of this width over height. It fades in when it is ready.
void draw_cropped(const Canvas& canvas, std::string_view picture, float aspect, Rect area,
                  Colour tint = gfx::white);
/// Returns the largest size within `box` that has the picture's own shape.
gfx::Size fitted_size(const Canvas& canvas, std::string_view picture, gfx::Size box);
/// Draws the ship with its engines burning.
void draw_ship(const Canvas& canvas, const ShipDef& ship, Point centre, double time);

/// The result swings from -1 to 1, once in `period` seconds.
float wave(double time, double period);

/// Returns a time such as "3:07" or "1:03:07".
std::string clock_text(std::int64_t ticks);
/// Returns a date such as "2027-01-02", in local time.
std::string date_text(std::int64_t seconds_since_1970);
/// Returns the day that a Daily run's seed stands for.
std::string daily_date_text(std::uint64_t seed);
std::string action_title(input::Action action);
/// Says who made the translations.
std::string translation_notice();
using view::difficulty_title;
using view::titled;
std::string mode_title(play::Mode mode);

template <typename Definition>
std::string name_of(const Definition& definition) {
    return tr(definition.name.empty() || definition.name == definition.id ? titled(definition.id)
                                                                          : definition.name);
}

template <typename Definition>
std::string name_of(const Catalogue<Definition>& catalogue, std::string_view id) {
    const Id<Definition> found = catalogue.find(id);
    return found ? name_of(catalogue[found]) : titled(id);
}

/// An index that has gone a step past either end comes round to the other.
inline int wrapped(int index, std::size_t count) {
    return (index + static_cast<int>(count)) % static_cast<int>(count);
}

/// Returns the index of `value` in `values`, or 0 if it is not there.
template <typename Values, typename Value, typename Projection = std::identity>
int index_of(const Values& values, const Value& value, Projection projection = {}) {
    const auto found = std::ranges::find(values, value, projection);
    return found == values.end() ? 0 : static_cast<int>(found - values.begin());
}

}  // namespace starwake::ui
