#include "codecs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace starwake::load::as {
namespace {

using Base = ValueType::Base;

/// Three decimals hide the rounding of a fixed-point default.
std::string write_number(double value) {
    return fmt::format("{}", std::round(value * 1000) / 1000);
}

std::optional<Rgb> parse_hex_colour(std::string_view digits) {
    if (digits.starts_with('#')) digits.remove_prefix(1);
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, bits, 16).ptr != end) return std::nullopt;
    return Rgb{static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
               static_cast<std::uint8_t>(bits)};
}

bool read_colour(const TomlValue& value, Rgb& target, LoadContext& /*context*/) {
    if (value.is_text()) {
        if (store(target, parse_hex_colour(*value.text()))) return true;
    } else if (const std::vector<TomlValue> parts = value.items(); parts.size() == 3) {
        const auto channel = [&](int i) {
            return static_cast<std::uint8_t>(parts[i].integer({0, 255}).value_or(0));
        };
        target = {channel(0), channel(1), channel(2)};
        return true;
    }
    value.error(fmt::format("\"{}\" must be a colour, as in \"#4DE3FF\" or [77, 227, 255]", value.key()));
    return false;
}

Ticks to_ticks(const double& time) {
    return std::max(static_cast<Ticks>(std::lround(time * ticks_per_second)), time > 0 ? 1 : 0);
}

double to_seconds(const Ticks& ticks) {
    return ticks / double{ticks_per_second};
}

constexpr auto difficulty_words =
    std::to_array<std::string_view>({"easy", "normal", "hard", "extreme", "not_extreme"});

}  // namespace

Codec<bool> boolean() {
    return {{.base = Base::boolean},
            [](const TomlValue& value, bool& target, LoadContext&) { return store(target, value.boolean()); },
            [](bool held) { return fmt::to_string(held); }};
}

Codec<std::int32_t> whole(Unit unit) {
    return {{.base = Base::whole, .unit = unit},
            [unit](const TomlValue& value, std::int32_t& target, LoadContext&) {
                return store(target, value.integer(unit.range));
            },
            write_number};
}

Codec<double> real(Unit unit) {
    return {{.base = Base::number, .unit = unit},
            [unit](const TomlValue& value, double& target, LoadContext&) {
                return store(target, value.number(unit.range));
            },
            write_number};
}

Codec<Fixed> number(Unit unit) {
    return converted<Fixed>(
        real(unit), [](const double& given) { return from_double(given); },
        [](const Fixed& held) { return to_double(held); });
}

Codec<Angle> angle(Unit unit) {
    return converted<Angle>(
        real(unit), [](const double& degrees) { return Angle::degrees(from_double(degrees)); },
        [](const Angle& held) { return held.signed_raw() * 180.0 / half_turn.raw(); });
}

Codec<Ticks> seconds() {
    return converted<Ticks>(real(units::seconds), to_ticks, to_seconds);
}

Codec<Ticks> period() {
    return converted<Ticks>(
        real(units::seconds), [](const double& time) { return std::max(to_ticks(time), 1); }, to_seconds);
}

Codec<Fixed> scroll_speed(Unit unit) {
    return converted<Fixed>(
        real(unit), [](const double& speed) { return from_double(speed / ticks_per_second); },
        [](const Fixed& held) { return to_double(held) * ticks_per_second; });
}

Codec<Vec2> point(Unit unit) {
    return {{.base = Base::number, .unit = unit, .shape = ValueType::Shape::two, .layout = "[x, y]"},
            [unit](const TomlValue& value, Vec2& target, LoadContext&) {
                return store(target, value.vec2(unit.range));
            },
            [](Vec2 held) {
                return fmt::format("[{}, {}]", write_number(to_double(held.x)),
                                   write_number(to_double(held.y)));
            }};
}

Codec<Vec2> size(Unit unit, std::string_view layout) {
    return converted<Vec2>(
        pair(number(unit), layout),
        [](const Range<Fixed>& sides) {
            return Vec2{sides.low, sides.high};
        },
        [](const Vec2& held) {
            return Range<Fixed>{held.x, held.y};
        });
}

Codec<Range<Fixed>> span(std::string_view layout) {
    Codec<Range<Fixed>> codec = pair(number(units::position), layout);
    codec.read = [read = codec.read](const TomlValue& value, Range<Fixed>& target, LoadContext& context) {
        Range<Fixed> ends;
        if (!read(value, ends, context) || !check_rising(value, ends)) return false;
        target = ends;
        return true;
    };
    return codec;
}

Codec<Rgb> colour() {
    return {{.base = Base::colour}, read_colour, [](Rgb held) {
                return fmt::format("\"#{:02X}{:02X}{:02X}\"", held.red, held.green, held.blue);
            }};
}

Codec<std::string> text() {
    return {{.base = Base::text}, [](const TomlValue& value, std::string& target, LoadContext&) {
                return store(target, value.text(limits::text_bytes));
            }};
}

Codec<std::string> words(Codec<std::string> plain) {
    plain.type.translated = true;
    return plain;
}

Codec<std::string> art(Kind kind) {
    return {{.base = Base::id, .refers_to = kind},
            [kind](const TomlValue& value, std::string& target, LoadContext& context) {
                target = context.art_of(kind, value);
                return true;
            }};
}

Codec<ByDifficulty<bool>> difficulties() {
    ValueType type{.base = Base::choice, .words = {difficulty_words.begin(), difficulty_words.end()}};
    type.most_items = limits::list_items;
    return {type, [](const TomlValue& value, ByDifficulty<bool>& target, LoadContext&) {
                target = read_difficulties(value);
                return true;
            }};
}

ByDifficulty<bool> read_difficulties(const TomlValue& value) {
    std::array<bool, difficulty_words.size()> listed{};
    for (const TomlValue& item : value.items(limits::list_items)) {
        if (const auto word = item.choice(difficulty_words)) listed.at(*word) = true;
    }
    const auto [easy, normal, hard, extreme, not_extreme] = listed;
    if (extreme && not_extreme) value.error(R"("extreme" and "not_extreme" contradict each other; keep one)");
    return {easy, normal, hard, extreme || (hard && !not_extreme)};
}

ValueType tables(const TableInfo& table, std::size_t most) {
    return {.base = Base::table, .table = &table, .most_items = most};
}

}  // namespace starwake::load::as
