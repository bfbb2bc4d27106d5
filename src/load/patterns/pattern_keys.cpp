#include "pattern_keys.hpp"

#include <fmt/format.h>

namespace starwake::load {

PatternKey PatternKeys::add(TableInfo& table, std::string_view key, const ValueType& type,
                            std::string_view note, std::string_view help) {
    table.fields.push_back(make_field(key, type, help, by_default(note)));
    return {key, type};
}

PatternKey PatternKeys::add(TableInfo& table, std::string_view key, Unit unit, double fallback,
                            std::string_view help) {
    table.fields.push_back(make_field(key, formula(unit), help, {}, fmt::format("{}", fallback)));
    return {key, formula(unit), fallback};
}

ValueType PatternKeys::formula(Unit unit, std::vector<std::string_view> words) {
    return {.base = ValueType::Base::formula, .unit = unit, .words = std::move(words), .by_difficulty = true};
}

ValueType PatternKeys::formula_pair(Unit unit) {
    ValueType type = formula(unit);
    type.shape = ValueType::Shape::two;
    type.layout = "[x, y]";
    return type;
}

ValueType PatternKeys::directions() {
    return formula(degrees, {"aim", "lock", "heading", "up", "right", "down", "left"});
}

ValueType PatternKeys::list_of(const TableInfo& table, std::size_t most) {
    return {.base = ValueType::Base::table, .table = &table, .most_items = most};
}

const PatternKeys& pattern_keys() {
    static const PatternKeys keys;
    return keys;
}

}  // namespace starwake::load
