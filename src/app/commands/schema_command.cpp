#include <starwake/base/print.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include <starwake/app/commands.hpp>
#include <starwake/app/schema.hpp>

namespace starwake::app {
namespace {

using Schema = nlohmann::ordered_json;
using load::ValueType;

/// Returns a regular expression for the words in any letter case, since JSON Schema has no flag for that.
std::string in_any_case(std::span<const std::string_view> words) {
    std::vector<std::string> spellings;
    for (const std::string_view word : words) {
        std::string& spelling = spellings.emplace_back();
        for (const char c : word) {
            spelling += c >= 'a' && c <= 'z' ? std::string{'[', c, static_cast<char>(c - 'a' + 'A'), ']'}
                                             : std::string{c};
        }
    }
    return fmt::format("^({})$", fmt::join(spellings, "|"));
}

/// Each keyword applies to one JSON type only, so schemas of different types merge into one. A validator then
/// names the very key that is wrong, whereas with `anyOf` it only says that no alternative fits.
Schema either(const Schema& first, const Schema& second) {
    Schema types = Schema::array();
    for (const Schema* option : {&first, &second}) {
        for (const Schema& type : option->value("type", Schema{})) {
            if (std::count(types.begin(), types.end(), type) > 0) return {{"anyOf", {first, second}}};
            types.push_back(type);
        }
    }
    if (!first.contains("type") || !second.contains("type")) return {{"anyOf", {first, second}}};
    Schema merged = first;
    merged.update(second);
    merged["type"] = types;
    return merged;
}

/// A whole number may be written 2.0, which not every validator takes for an integer.
Schema number_schema(load::Bounds range, bool whole) {
    Schema schema{
        {"type", "number"}, {"minimum", std::llround(range.low)}, {"maximum", std::llround(range.high)}};
    if (whole) schema["multipleOf"] = 1;
    return schema;
}

Schema array_schema(const Schema& item, std::size_t least, std::size_t most) {
    return {{"type", "array"}, {"items", item}, {"minItems", least}, {"maxItems", most}};
}

/// A key with capital letters is let through with any value.
Schema object_schema(const Schema& properties) {
    std::vector<std::string_view> keys;
    for (auto entry = properties.begin(); entry != properties.end(); ++entry) keys.emplace_back(entry.key());
    return {{"type", "object"},
            {"properties", properties},
            {"patternProperties", Schema::object({{in_any_case(keys), Schema::object()}})},
            {"additionalProperties", false}};
}

class SchemaWriter {
public:
    Schema file(const load::FileFormat& format) && {
        Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                      {"title", fmt::format("Starwake {}", format.name)}};
        schema.update(table(*format.root));
        schema["definitions"] = definitions_;
        return schema;
    }

private:
    Schema table(const load::TableInfo& info) {
        Schema properties;
        for (const load::FieldInfo* field : load::all_fields(info))
            properties[std::string{field->key}] = property(*field);
        return object_schema(properties);
    }

    Schema property(const load::FieldInfo& field) {
        Schema schema{
            {"description", fmt::format("{}\n\nValue: {}. Default: {}.", field.help,
                                        load::describe_type(field.type), load::describe_default(field))}};
        // Of the defaults in TOML, only a table by difficulty is not JSON too.
        if (Schema::accept(field.default_value)) schema["default"] = Schema::parse(field.default_value);
        schema.update(value(field.type));
        return schema;
    }

    Schema value(const ValueType& type) {
        Schema one = base(type);
        if (type.table != nullptr) return one;
        if (type.by_difficulty) {
            Schema levels;
            for (const std::string_view name : difficulty_names) levels[std::string{name}] = one;
            one = either(one, object_schema(levels));
        }
        if (type.shape == ValueType::Shape::two) one = array_schema(one, 2, 2);
        if (type.shape == ValueType::Shape::four) one = array_schema(one, 4, 4);
        if (type.shape == ValueType::Shape::one_or_two) one = either(one, array_schema(one, 2, 2));
        if (type.shape == ValueType::Shape::named) return {{"type", "object"}, {"additionalProperties", one}};
        if (type.most_items == 0) return one;
        // A lone point would be read as a list of two numbers.
        const Schema list = array_schema(one, 0, type.most_items);
        return type.shape == ValueType::Shape::one ? either(one, list) : list;
    }

    Schema base(const ValueType& type) {
        using Base = ValueType::Base;
        Schema text{{"type", "string"}};
        const Schema words{{"enum", type.words}};
        switch (type.base) {
            case Base::boolean:
                return {{"type", "boolean"}};
            case Base::whole:
            case Base::number:
                return number_schema(type.unit.range, type.base == Base::whole);
            case Base::formula:
                return either(number_schema(type.unit.range, false),
                              type.words.empty() ? text : either(words, text));
            case Base::choice:
                text["pattern"] = in_any_case(type.words);
                return either(words, text);
            case Base::colour:
                text["pattern"] = "^#?[0-9a-fA-F]{6}$";
                return either(text, array_schema(number_schema({0, 255}, true), 3, 3));
            case Base::table:
                return reference(*type.table, type.most_items > 0);
            case Base::text:
            case Base::id:
                break;
        }
        return text;
    }

    /// For a list, one definition stands for both the list and its tables, since one table will do for a
    /// list.
    Schema reference(const load::TableInfo& info, bool list) {
        const std::string name{info.name};
        Schema link{{"$ref", "#/definitions/" + name}};
        if (!definitions_.contains(name)) {
            // The name is taken first, because a pattern's tables hold each other.
            definitions_[name] = nullptr;
            Schema definition = table(info);
            if (list) definition = either(definition, {{"type", "array"}, {"items", link}});
            definitions_[name] = std::move(definition);
        }
        return link;
    }

    Schema definitions_ = Schema::object();
};

}  // namespace

std::string json_schema(const load::FileFormat& format) {
    return SchemaWriter{}.file(format).dump(2) + '\n';
}

std::vector<std::string> schema_kinds() {
    std::vector<std::string> names;
    for (const load::FileFormat& format : load::file_formats()) names.emplace_back(format.name);
    return names;
}

int run_schema(const SchemaOptions& options) {
    const std::span<const load::FileFormat> formats = load::file_formats();
    const auto format = std::ranges::find(formats, options.kind, &load::FileFormat::name);
    if (format == formats.end())
        throw BadInput{fmt::format("starwake: there is no schema \"{}\"", options.kind)};
    print_output("{}", json_schema(*format));
    return 0;
}

}  // namespace starwake::app
