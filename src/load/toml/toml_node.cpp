#include <starwake/load/toml_node.hpp>

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "mods/text_file.hpp"
#include "toml_advice.hpp"

namespace starwake::load {
namespace {

/// This limits brackets within brackets, and the parts of a dotted key.
constexpr int deepest_toml_nesting = 32;

/// toml++ recurses once for each part of a dotted key, with no limit, so depth is checked before it runs.
std::optional<std::size_t> too_deep_at(std::string_view text) {
    int brackets = 0;
    int parts = 1;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"' || c == '\'') i = end_of_toml_string(text, i);
        if (c == '#') i = std::min(text.find('\n', i), text.size()) - 1;
        if (c == '[' || c == '{') ++brackets;
        if (c == ']' || c == '}') brackets = std::max(brackets - 1, 0);
        if (c == '.') ++parts;
        if (c == '=' || c == ',' || c == '\n') parts = 1;
        if (std::max(brackets, parts) > deepest_toml_nesting) return i;
    }
    return std::nullopt;
}

TomlNode convert(const toml::node& from, const std::string& key, std::string_view path,
                 Diagnostics& diagnostics) {
    TomlNode node{.line = std::max(static_cast<int>(from.source().begin.line), 1), .key = key};
    if (const toml::table* table = from.as_table()) {
        std::set<std::string> keys;
        node.children.reserve(table->size());
        for (const auto& [name, value] : *table) {
            TomlNode child = convert(value, lowercase(name.str()), path, diagnostics);
            if (keys.insert(child.key).second) {
                node.children.push_back(std::move(child));
            } else {
                diagnostics.error(path, child.line,
                                  fmt::format("\"{}\" is given twice; keep one", child.key));
            }
        }
        std::ranges::stable_sort(node.children, {}, &TomlNode::line);
    } else if (const toml::array* array = from.as_array()) {
        node.kind = TomlNode::Kind::array;
        node.children.reserve(array->size());
        for (const toml::node& item : *array) node.children.push_back(convert(item, key, path, diagnostics));
    } else if (const auto* text = from.as_string()) {
        node.kind = TomlNode::Kind::text;
        node.text = text->get();
    } else if (const auto* whole = from.as_integer()) {
        node.kind = TomlNode::Kind::number;
        node.number = static_cast<double>(whole->get());
    } else if (const auto* real = from.as_floating_point()) {
        node.kind = TomlNode::Kind::number;
        node.number = real->get();
    } else if (const auto* flag = from.as_boolean()) {
        node.kind = TomlNode::Kind::boolean;
        node.number = flag->get() ? 1 : 0;
    } else {
        node.kind = TomlNode::Kind::date;
    }
    return node;
}

}  // namespace

std::size_t end_of_toml_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const bool multiline = text.substr(start).starts_with(triple);
    for (std::size_t i = start + (multiline ? 3 : 1); i < text.size(); ++i) {
        if (quote == '"' && text[i] == '\\') {
            ++i;
        } else if (multiline && text.substr(i).starts_with(triple)) {
            return std::min(text.find_first_not_of(quote, i), text.size()) - 1;
        } else if (!multiline && (text[i] == quote || text[i] == '\n')) {
            return i;
        }
    }
    return text.size();
}

std::optional<TomlNode> parse_toml(std::string_view text, std::string_view path, Diagnostics& diagnostics) {
    if (!is_fit_to_parse(text, path, diagnostics)) return std::nullopt;
    if (const auto offset = too_deep_at(text)) {
        const auto line = static_cast<int>(std::ranges::count(text.substr(0, *offset), '\n')) + 1;
        diagnostics.error(path, line, fmt::format("nested over the limit of {} deep", deepest_toml_nesting));
        return std::nullopt;
    }
    try {
        return convert(toml::parse(text), {}, path, diagnostics);
    } catch (const toml::parse_error& error) {
        const auto line = static_cast<int>(error.source().begin.line);
        diagnostics.error(path, line, explain_toml_error(text, line, error.description()));
        return std::nullopt;
    }
}

}  // namespace starwake::load
