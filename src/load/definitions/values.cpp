#include "values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace starwake::load {
namespace {

template <typename T, typename Convert>
T read_with(const TomlTable& table, std::string_view key, T fallback, Convert convert) {
    const std::optional<TomlValue> value = table.find(key);
    return value ? convert(*value).value_or(fallback) : fallback;
}

std::optional<Rgb> parse_hex_colour(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 6 || std::from_chars(text.data(), end, bits, 16).ptr != end) return std::nullopt;
    return Rgb{static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
               static_cast<std::uint8_t>(bits)};
}

}  // namespace

std::optional<Ticks> time_of(const TomlValue& value) {
    const std::optional<double> seconds = value.number(bounds::seconds);
    if (!seconds) return std::nullopt;
    return std::max(static_cast<Ticks>(std::lround(*seconds * ticks_per_second)), *seconds > 0 ? 1 : 0);
}

Ticks read_time(const TomlTable& table, std::string_view key, Ticks fallback) {
    return read_with(table, key, fallback, time_of);
}

std::optional<Ticks> period_of(const TomlValue& value) {
    const std::optional<Ticks> ticks = time_of(value);
    return ticks ? std::optional{std::max(*ticks, 1)} : std::nullopt;
}

Ticks read_period(const TomlTable& table, std::string_view key, Ticks fallback) {
    return read_with(table, key, fallback, period_of);
}

std::optional<Fixed> scroll_speed_of(const TomlValue& value) {
    const std::optional<double> speed = value.number(bounds::scroll_speed);
    return speed ? std::optional{to_fixed(*speed / ticks_per_second)} : std::nullopt;
}

Fixed read_scroll_speed(const TomlTable& table, std::string_view key, Fixed fallback) {
    return read_with(table, key, fallback, scroll_speed_of);
}

std::optional<Angle> find_angle(const TomlTable& table, std::string_view key, Bounds range) {
    const std::optional<TomlValue> value = table.find(key);
    const std::optional<Fixed> degrees = value ? value->fixed(range) : std::nullopt;
    return degrees ? std::optional{Angle::degrees(*degrees)} : std::nullopt;
}

Angle read_angle(const TomlTable& table, std::string_view key, Bounds range) {
    return find_angle(table, key, range).value_or(Angle{});
}

Vec2 read_size(const TomlTable& table, std::string_view key, Vec2 fallback, Bounds range) {
    const auto sides = read_ends<Fixed>(table, key, {fallback.x, fallback.y}, fixed_within(range));
    return {sides.low, sides.high};
}

Vec2 read_inset(const TomlTable& table, Vec2 size) {
    const Vec2 inset = read_size(table, "inset", {}, bounds::distance);
    const Vec2 left = size - inset * 2;
    if (left.x >= 1 && left.y >= 1) return inset;
    table.error("inset",
                "\"inset\" is taken off both sides, and leaves nothing of the size; make it smaller");
    return {};
}

std::optional<Rgb> colour_of(const TomlValue& value) {
    if (value.is_text()) {
        if (const std::optional<Rgb> colour = parse_hex_colour(*value.text())) return colour;
    } else if (const std::vector<TomlValue> parts = value.items(); parts.size() == 3) {
        const auto channel = [&](int i) {
            return static_cast<std::uint8_t>(parts[i].integer({0, 255}).value_or(0));
        };
        return Rgb{channel(0), channel(1), channel(2)};
    }
    value.error(fmt::format("\"{}\" must be a colour, as in \"#4DE3FF\" or [77, 227, 255]", value.key()));
    return std::nullopt;
}

Rgb read_colour(const TomlTable& table, std::string_view key, Rgb fallback) {
    return read_with(table, key, fallback, colour_of);
}

std::optional<std::string> words_of(const TomlValue& value) {
    std::optional<std::string> text = value.text();
    if (!text || text->size() <= limits::text_bytes) return text;
    value.error(fmt::format("\"{}\" is over the limit of {} bytes", value.key(), limits::text_bytes));
    return std::nullopt;
}

std::string read_words(const TomlTable& table, std::string_view key, std::string_view fallback) {
    return read_with(table, key, std::string{fallback}, words_of);
}

ByDifficulty<bool> read_presence(const TomlTable& table) {
    ByDifficulty<bool> present{!table.has("difficulties")};
    for (const TomlValue& name : read_list(table, "difficulties")) {
        if (const std::optional<std::size_t> level = name.choice(difficulty_names))
            present.values[*level] = true;
    }
    return present;
}

std::vector<TomlValue> read_list(const TomlTable& table, std::string_view key, std::size_t most) {
    const std::optional<TomlValue> value = table.find(key);
    if (!value) return {};
    std::vector<TomlValue> items = value->items();
    if (items.size() <= most) return items;
    items[most].error(
        fmt::format("\"{}\" has {} entries, which is over the limit of {}", key, items.size(), most));
    return {};
}

std::vector<TomlTable> read_tables(const TomlTable& table, std::string_view key, std::size_t most) {
    std::vector<TomlTable> tables;
    for (const TomlValue& item : read_list(table, key, most)) {
        if (const std::optional<TomlTable> found = item.table()) tables.push_back(*found);
    }
    return tables;
}

void refuse_keys(const TomlTable& table, std::initializer_list<std::string_view> keys,
                 std::string_view reason) {
    for (const std::string_view key : keys) {
        if (table.has(key)) table.error(key, fmt::format("\"{}\" {}", key, reason));
    }
}

void require_key(const TomlTable& table, std::string_view key, std::string_view example) {
    if (!table.has(key))
        table.error(key, fmt::format("\"{0}\" is missing; add a line such as {0} = {1}", key, example));
}

std::optional<std::array<TomlValue, 2>> find_pair(const TomlTable& table, std::string_view key) {
    const std::optional<TomlValue> value = table.find(key);
    if (!value) return std::nullopt;
    if (!value->is_array()) return std::array{*value, *value};
    const std::vector<TomlValue> items = value->items();
    if (items.size() == 2) return std::array{items[0], items[1]};
    value->error(fmt::format("\"{}\" must be one number, or two as in [10, 20]", key));
    return std::nullopt;
}

std::optional<starwake::Range<Fixed>> find_span(const TomlTable& table, std::string_view key) {
    if (!table.has(key)) return std::nullopt;
    const auto span = read_ends<Fixed>(table, key, {-2048, 2048}, fixed_within(bounds::place));
    if (span.low <= span.high) return span;
    table.error(key, fmt::format("\"{}\" must be [low, high]; swap its numbers", key));
    return std::nullopt;
}

}  // namespace starwake::load
