#include "field_table.hpp"

#include <fmt/format.h>

namespace starwake::load {

FieldInfo make_field(std::string_view key, const ValueType& type, std::string_view help, IfMissing if_missing,
                     std::string default_value) {
    if (!if_missing.note.empty() || !if_missing.example.empty()) default_value.clear();
    return {key, type, help, std::move(default_value), if_missing.note, if_missing.example};
}

std::optional<TomlValue> find_field(const TomlTable& table, const FieldInfo& field) {
    const std::optional<TomlValue> value = table.find(field.key);
    if (!value && field.is_required()) {
        table.error(field.key, fmt::format("\"{0}\" is missing; add a line such as {0} = {1}", field.key,
                                           field.example));
    }
    return value;
}

void refuse_fields(const TomlTable& table, const TableInfo& group, std::string_view reason) {
    for (const FieldInfo& field : group.fields) table.refuse({field.key}, reason);
}

}  // namespace starwake::load
