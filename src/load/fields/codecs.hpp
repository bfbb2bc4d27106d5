#pragma once
// The kinds of value that a key may hold, as in `as::list(as::point())`.
// The templates are marked cold for the same reason as the constructors in field_table.hpp.

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

#include "field_table.hpp"
#include "limits.hpp"
#include "load_context.hpp"
#include "units.hpp"

namespace starwake::load::as {

Codec<bool> boolean();
Codec<std::int32_t> whole(Unit unit);
Codec<Fixed> number(Unit unit);
/// Keeps the number unrounded.
Codec<double> real(Unit unit);
Codec<Angle> angle(Unit unit);

/// Rounds seconds to the nearest tick. A time above zero is at least one tick.
Codec<Ticks> seconds();
/// Reads seconds too, but never gives less than one tick.
Codec<Ticks> period();
/// Turns px a second into px a tick.
Codec<Fixed> scroll_speed(Unit unit = units::scroll_speed);

Codec<Vec2> point(Unit unit = units::position);
/// Reads two numbers, or one for both.
Codec<Vec2> size(Unit unit, std::string_view layout = "[width, height]");
/// Reads one coordinate, or two in rising order.
Codec<Range<Fixed>> span(std::string_view layout = "[low, high]");

Codec<Rgb> colour();
Codec<std::string> text();
/// Reads text that the player will see, which `starwake texts` collects for translators.
Codec<std::string> words(Codec<std::string> plain = text());
/// Reads the ID of a sprite, a sound or a piece of music.
Codec<std::string> art(Kind kind);
/// Reads a list of the difficulties on which something is present.
Codec<ByDifficulty<bool>> difficulties();
/// A list with hard has extreme too, unless it has "not_extreme".
ByDifficulty<bool> read_difficulties(const TomlValue& value);

/// Describes a list of tables that a reader's own code reads.
ValueType tables(const TableInfo& table, std::size_t most = limits::list_items);

/// Stores what a conversion of TomlValue gave, unless it met a fault.
template <typename Value, typename Given>
bool store(Value& target, const std::optional<Given>& given) {
    if (given) target = static_cast<Value>(*given);
    return given.has_value();
}

/// Reports two ends that are the wrong way round.
template <typename Value>
bool check_rising(const TomlValue& value, Range<Value> ends) {
    if (ends.low > ends.high) value.error('"' + value.key() + "\" must be [low, high]; swap its numbers");
    return ends.low <= ends.high;
}

/// `words` are in the order of the enumerators.
template <typename Enum>
[[gnu::cold, gnu::noinline]] Codec<Enum> choice(const std::vector<std::string_view>& words) {
    return {
        {.base = ValueType::Base::choice, .words = words},
        [words](const TomlValue& value, Enum& target, LoadContext&) {
            return store(target, value.choice(words));
        },
        [words](Enum chosen) { return '"' + std::string{words[static_cast<std::size_t>(chosen)]} + '"'; }};
}

template <typename AnyId>
[[gnu::cold, gnu::noinline]] Codec<AnyId> id() {
    return {{.base = ValueType::Base::id, .refers_to = kind_of(AnyId{})},
            [](const TomlValue& value, AnyId& target, LoadContext& context) {
                const auto found = context.id_of<AnyId>(value);
                if (found) target = found;
                return static_cast<bool>(found);
            }};
}

template <typename Value>
[[gnu::cold, gnu::noinline]] Codec<Value> table(const Fields<Value>& fields) {
    return {{.base = ValueType::Base::table, .table = &fields},
            [&fields](const TomlValue& value, Value& target, LoadContext& context) {
                const std::optional<TomlTable> inner = value.table();
                if (inner) fields.read(*inner, target, context);
                return inner.has_value();
            }};
}

template <typename Value>
[[gnu::cold, gnu::noinline]] Codec<std::optional<Value>> optional(const Codec<Value>& inner) {
    return {inner.type,
            [read = inner.read](const TomlValue& value, std::optional<Value>& target, LoadContext& context) {
                if (!read(value, target.emplace(), context)) target.reset();
                return target.has_value();
            }};
}

/// One value will do for a list of one. An item with a fault is left out.
template <typename Value>
[[gnu::cold, gnu::noinline]] Codec<std::vector<Value>> list(const Codec<Value>& item,
                                                            std::size_t most = limits::list_items) {
    ValueType type = item.type;
    type.most_items = most;
    return {type, [read = item.read, most](const TomlValue& value, std::vector<Value>& target,
                                           LoadContext& context) {
                target.clear();
                for (const TomlValue& given : value.items(most)) {
                    if (!read(given, target.emplace_back(), context)) target.pop_back();
                }
                return true;
            }};
}

/// Reads two values in either order, or one for both.
template <typename Value>
[[gnu::cold, gnu::noinline]] Codec<Range<Value>> pair(const Codec<Value>& end, std::string_view layout) {
    ValueType type = end.type;
    type.shape = ValueType::Shape::one_or_two;
    type.layout = layout;
    return {type,
            [read = end.read](const TomlValue& value, Range<Value>& target, LoadContext& context) {
                const auto ends = value.one_or_two();
                if (!ends) return false;
                const bool has_low = read((*ends)[0], target.low, context);
                return read((*ends)[1], target.high, context) && has_low;
            },
            [write = end.write](const Range<Value>& ends) {
                return ends.low == ends.high ? write(ends.low)
                                             : '[' + write(ends.low) + ", " + write(ends.high) + ']';
            }};
}

/// Easy and hard are like normal unless they are given, and extreme is like hard.
template <typename Value>
[[gnu::cold, gnu::noinline]] Codec<ByDifficulty<Value>> by_difficulty(const Codec<Value>& one) {
    ValueType type = one.type;
    type.by_difficulty = true;
    return {type,
            [read = one.read](const TomlValue& value, ByDifficulty<Value>& target, LoadContext& context) {
                const auto level = [&](std::string_view name, Value result) {
                    const auto given = value.is_table() ? value.table()->find(name) : value;
                    if (given) read(*given, result, context);
                    return result;
                };
                const Value normal = level("normal", target[Difficulty::normal]);
                target = ByDifficulty<Value>{normal};
                if (!value.is_table()) return true;
                const Value easy = level("easy", normal), hard = level("hard", normal);
                target = {easy, normal, hard, level("extreme", hard)};
                return true;
            },
            [write = one.write](const ByDifficulty<Value>& levels) {
                const auto& [easy, normal, hard, extreme] = levels.values;
                if (easy == normal && hard == normal && extreme == normal) return write(normal);
                return "{ easy = " + write(easy) + ", normal = " + write(normal) + ", hard = " + write(hard) +
                       (extreme == hard ? "" : ", extreme = " + write(extreme)) + " }";
            }};
}

/// Holds as a `Value` what is written as a `Written`. With `to_written`, it can show a default.
template <typename Value, typename Written>
[[gnu::cold, gnu::noinline]] Codec<Value> converted(
    const Codec<Written>& inner, Value (*from_written)(const std::type_identity_t<Written>&),
    std::type_identity_t<Written (*)(const Value&)> to_written = nullptr) {
    Codec<Value> codec{inner.type, [read = inner.read, from_written](const TomlValue& value, Value& target,
                                                                     LoadContext& context) {
                           Written written{};
                           if (!read(value, written, context)) return false;
                           target = from_written(written);
                           return true;
                       }};
    if (to_written != nullptr) {
        codec.write = [write = inner.write, to_written](const Value& held) {
            return write(to_written(held));
        };
    }
    return codec;
}

}  // namespace starwake::load::as
