// The list of file formats, and the words in which the reference and the schemas describe a field.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include <starwake/load/fields.hpp>

#include "definitions/readers.hpp"
#include "mods/file_kinds.hpp"
#include "patterns/pattern_keys.hpp"

namespace starwake::load {
namespace {

std::string with_commas(double number) {
    std::string digits = fmt::format("{}", std::abs(number));
    for (std::size_t end = std::min(digits.find('.'), digits.size()); end > 3; end -= 3)
        digits.insert(end - 3, 1, ',');
    return number < 0 ? "−" + digits : digits;
}

std::string describe_base(const ValueType& type) {
    using Base = ValueType::Base;
    std::string words = fmt::format("`\"{}\"`", fmt::join(type.words, "\"`, `\""));
    switch (type.base) {
        case Base::boolean:
            return "true or false";
        case Base::text:
            return "text";
        case Base::choice:
            return words;
        case Base::colour:
            return "colour";
        case Base::id:
            return fmt::format("{} ID", facts_of(type.refers_to).noun);
        case Base::table:
            return "table";
        case Base::whole:
        case Base::number:
        case Base::formula:
            break;
    }
    std::string text = with_commas(type.unit.range.low) + " to " + with_commas(type.unit.range.high);
    if (!type.unit.name.empty()) text += fmt::format(" {}", type.unit.name);
    if (type.base == Base::whole) text += ", whole";
    return type.words.empty() ? text : fmt::format("{}, or {}", words, text);
}

}  // namespace

std::span<const FileFormat> file_formats() {
    static const std::array formats{
        FileFormat{"stages", "stages/*.toml", &stage_fields()},
        FileFormat{"monsters", "monsters/*.toml", &monster_fields()},
        FileFormat{"paths", "paths/*.toml", &path_keys()},
        FileFormat{"bullets", "bullets/*.toml", &bullet_fields()},
        FileFormat{"patterns", "patterns/*.toml", &pattern_keys().file_table},
        FileFormat{"ships", "ships/*.toml", &ship_fields()},
        FileFormat{"pickups", "pickups/*.toml", &pickup_fields()},
        FileFormat{"rules", "rules.toml", &rules_fields()},
        FileFormat{"campaign", "campaign.toml", &campaign_fields()},
        FileFormat{"mod", manifest_name, &manifest_fields()},
    };
    return formats;
}

std::vector<const FieldInfo*> all_fields(const TableInfo& table) {
    std::vector<const FieldInfo*> found;
    found.reserve(table.fields.size());
    for (const FieldInfo& field : table.fields) found.push_back(&field);
    for (const TableInfo* group : table.includes) {
        for (const FieldInfo* field : all_fields(*group)) {
            if (std::ranges::count(found, field->key, &FieldInfo::key) == 0) found.push_back(field);
        }
    }
    return found;
}

std::string describe_type(const ValueType& type) {
    std::string text = describe_base(type);
    if (type.by_difficulty && type.base != ValueType::Base::formula) text += ", by difficulty";
    if (type.base == ValueType::Base::formula && !type.by_difficulty)
        text = type.unit.range.low <= -limits::variable_size ? "expression" : "expression: " + text;
    if (type.shape == ValueType::Shape::named) return "table of names: " + text;
    if (type.shape != ValueType::Shape::one) {
        const bool one_will_do = type.shape == ValueType::Shape::one_or_two;
        text = fmt::format("{}`{}`, {}", one_will_do ? "one or " : "", type.layout, text);
    }
    return type.most_items > 0 ? "list: " + text : text;
}

std::string describe_default(const FieldInfo& field) {
    if (field.is_required()) return "*needed*";
    if (!field.default_value.empty()) return '`' + field.default_value + '`';
    return std::string{field.default_note.empty() ? "none" : field.default_note};
}

}  // namespace starwake::load
