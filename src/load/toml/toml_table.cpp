#include "toml_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace starwake::load {
namespace {

std::string describe_toml(const TomlNode& node) {
    switch (node.kind) {
        case TomlNode::Kind::table:
            return "a table";
        case TomlNode::Kind::array:
            return "a list";
        case TomlNode::Kind::text:
            return fmt::format("the text \"{}\"", node.text);
        case TomlNode::Kind::number:
            return fmt::format("the number {}", node.number);
        case TomlNode::Kind::boolean:
            return node.number != 0 ? "true" : "false";
        case TomlNode::Kind::date:
            break;
    }
    return "a date or time";
}

std::vector<std::string> known_keys(const TomlNode& table) {
    std::vector<std::string> keys;
    for (const std::string_view key : table.asked) {
        if (std::ranges::count(keys, key) == 0) keys.emplace_back(key);
    }
    return keys;
}

}  // namespace

bool TomlValue::expect(TomlNode::Kind kind, std::string_view wanted) const {
    if (node_->kind != kind)
        error(fmt::format("\"{}\" must be {}, not {}", key(), wanted, describe_toml(*node_)));
    return node_->kind == kind;
}

std::vector<double> TomlValue::plain_numbers() const {
    if (node_->kind == TomlNode::Kind::number) return {node_->number};
    std::vector<double> numbers;
    for (const TomlNode& child : node_->children) {
        if (child.kind == TomlNode::Kind::number) numbers.push_back(child.number);
    }
    return numbers;
}

std::optional<double> TomlValue::number(Bounds range) const {
    if (!expect(TomlNode::Kind::number, "a number")) return std::nullopt;
    if (node_->number >= range.low && node_->number <= range.high) return node_->number;
    error(fmt::format("\"{}\" must be from {} to {}, not {}", key(), range.low, range.high, node_->number));
    return std::nullopt;
}

std::optional<std::int32_t> TomlValue::integer(Bounds range) const {
    const std::optional<double> value = number(range);
    if (!value) return std::nullopt;
    if (*value == std::trunc(*value)) return static_cast<std::int32_t>(*value);
    error(fmt::format("\"{}\" must be a whole number, not {}", key(), *value));
    return std::nullopt;
}

std::optional<Fixed> TomlValue::fixed(Bounds range) const {
    const std::optional<double> value = number(range);
    return value ? std::optional{from_double(*value)} : std::nullopt;
}

std::optional<Vec2> TomlValue::vec2(Bounds range) const {
    if (!expect(TomlNode::Kind::array, "two numbers, as in [10, 20]")) return std::nullopt;
    const std::vector<TomlValue> parts = items();
    if (parts.size() != 2) {
        error(fmt::format("\"{}\" must be two numbers, as in [10, 20], not {}", key(), parts.size()));
        return std::nullopt;
    }
    const std::optional<Fixed> x = parts[0].fixed(range);
    const std::optional<Fixed> y = parts[1].fixed(range);
    return x && y ? std::optional{Vec2{*x, *y}} : std::nullopt;
}

std::optional<bool> TomlValue::boolean() const {
    return expect(TomlNode::Kind::boolean, "true or false") ? std::optional{node_->number != 0}
                                                            : std::nullopt;
}

std::optional<std::string> TomlValue::text(std::size_t most_bytes) const {
    if (!expect(TomlNode::Kind::text, "text in quotes")) return std::nullopt;
    if (node_->text.size() <= most_bytes) return node_->text;
    error(fmt::format("\"{}\" is over the limit of {} bytes", key(), most_bytes));
    return std::nullopt;
}

std::optional<std::size_t> TomlValue::choice(std::span<const std::string_view> words) const {
    const std::optional<std::string> word = text();
    if (!word) return std::nullopt;
    const auto found = std::ranges::find(words, lowercase(*word));
    if (found != words.end()) return found - words.begin();
    const std::vector<std::string> known(words.begin(), words.end());
    error(fmt::format("\"{}\" must be one of {}, not \"{}\"{}", key(), fmt::join(known, ", "), *word,
                      did_you_mean(*word, known)));
    return std::nullopt;
}

std::optional<TomlTable> TomlValue::table() const {
    if (!expect(TomlNode::Kind::table, "a table, as in { key = value }")) return std::nullopt;
    return TomlTable{*file_, *node_};
}

std::vector<TomlValue> TomlValue::items(std::size_t most) const {
    if (!is_array()) return {*this};
    std::vector<TomlValue> values;
    for (TomlNode& child : node_->children) values.emplace_back(*file_, child);
    if (values.size() <= most) return values;
    values[most].error(
        fmt::format("\"{}\" has {} entries, which is over the limit of {}", key(), values.size(), most));
    return {};
}

std::optional<std::array<TomlValue, 2>> TomlValue::one_or_two() const {
    if (!is_array()) return std::array{*this, *this};
    if (const std::vector<TomlValue> two = items(); two.size() == 2) return std::array{two[0], two[1]};
    error(fmt::format("\"{}\" must be one number, or two as in [10, 20]", key()));
    return std::nullopt;
}

void TomlValue::error(std::string_view message) const {
    file_->diagnostics().error(file_->path(), line(), message);
}

TomlTable::TomlTable(TomlFile& file, TomlNode& node) : file_{&file}, node_{&node} {
    constexpr std::size_t usual_key_count = 32;
    node.opened = true;
    node.asked.reserve(usual_key_count);
}

std::optional<TomlValue> TomlTable::find(std::string_view key) const {
    node_->asked.push_back(key);
    const auto found = std::ranges::find(node_->children, key, &TomlNode::key);
    if (found == node_->children.end()) return std::nullopt;
    found->used = true;
    return TomlValue{*file_, *found};
}

bool TomlTable::boolean(std::string_view key, bool fallback) const {
    const std::optional<TomlValue> value = find(key);
    return value ? value->boolean().value_or(fallback) : fallback;
}

std::vector<TomlValue> TomlTable::entries() const {
    std::vector<TomlValue> values;
    for (TomlNode& child : node_->children) {
        child.used = true;
        values.emplace_back(*file_, child);
    }
    return values;
}

void TomlTable::refuse(std::initializer_list<std::string_view> keys, std::string_view reason) const {
    for (const std::string_view key : keys) {
        if (has(key)) error(key, fmt::format("\"{}\" {}", key, reason));
    }
}

std::vector<TomlTable> TomlTable::tables(std::string_view key, std::size_t most) const {
    std::vector<TomlTable> found;
    if (const std::optional<TomlValue> value = find(key)) {
        for (const TomlValue& item : value->items(most)) {
            if (const std::optional<TomlTable> entry = item.table()) found.push_back(*entry);
        }
    }
    return found;
}

int TomlTable::line(std::string_view key) const {
    const auto found = std::ranges::find(node_->children, key, &TomlNode::key);
    return found != node_->children.end() ? found->line : line();
}

const std::string& TomlTable::path() const {
    return file_->path();
}

void TomlTable::error(std::string_view key, std::string_view message) const {
    file_->diagnostics().error(path(), line(key), message);
}

void TomlTable::warning(std::string_view key, std::string_view message) const {
    file_->diagnostics().warning(path(), line(key), message);
}

TomlFile::TomlFile(std::string_view text, std::string_view path, Diagnostics& diagnostics)
    : path_{path}, diagnostics_{diagnostics} {
    if (std::optional<TomlNode> root = parse_toml(text, path, diagnostics)) {
        root_ = std::move(*root);
        parsed_ = true;
    }
}

void TomlFile::report_unknown_keys(const TomlNode& node) const {
    for (const TomlNode& child : node.children) {
        if (diagnostics_.is_full()) return;
        if (node.opened && !child.used) {
            const std::vector<std::string> known = known_keys(node);
            std::string hint = did_you_mean(child.key, known);
            if (&node != &root_ && std::ranges::count(root_.asked, child.key) > 0) {
                hint = fmt::format(
                    " under \"{}\"; if it is for the whole file, move it above the first [table]", node.key);
            }
            if (hint.empty()) hint = fmt::format("; the keys here are {}", fmt::join(known, ", "));
            diagnostics_.error(path_, child.line, fmt::format("unknown key \"{}\"{}", child.key, hint));
        } else {
            report_unknown_keys(child);
        }
    }
}

}  // namespace starwake::load
