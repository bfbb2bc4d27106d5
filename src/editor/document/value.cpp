#include <starwake/editor/value.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <starwake/base/user_error.hpp>
#include <starwake/base/utf8.hpp>
#include <starwake/editor/toml_text.hpp>
#include <starwake/load/suggest.hpp>

#include "toml_layout.hpp"

namespace starwake::editor {
namespace {

/// Every whole number up to here is exact as a double.
constexpr double largest_exact = 9e15;

std::string toml_real(double value) {
    if (!(std::abs(value) < largest_exact)) return fmt::format("{:e}", value);
    int decimals = 6;
    for (double size = std::abs(value); size >= 10 && decimals > 2; size /= 10) --decimals;
    std::string text = fmt::format("{:.{}f}", value, decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text == "-0" ? "0" : text;
}

std::string toml_quoted(std::string_view text) {
    constexpr std::string_view special = "\"\\\n\r\t", letters = "\"\\nrt";
    std::string quoted = "\"";
    for (const char c : valid_utf8(text)) {
        const auto byte = static_cast<unsigned char>(c);
        if (const std::size_t at = special.find(c); at != std::string_view::npos) {
            quoted += {'\\', letters[at]};
        } else if (byte < ' ' || byte == 0x7F) {
            quoted += fmt::format("\\u{:04X}", byte);
        } else {
            quoted += c;
        }
    }
    return quoted + '"';
}

std::string toml_members(const Value& value) {
    std::string text;
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        if (i > 0) text += ", ";
        if (value.is_table()) text += document::toml_key(value.keys()[i]) + " = ";
        text += to_toml(value.items()[i]);
    }
    return text;
}

}  // namespace

std::string document::toml_key(std::string_view key) {
    return !key.empty() && std::ranges::all_of(key, is_bare_key_character) ? std::string{key}
                                                                           : toml_quoted(key);
}

PathStep::PathStep(std::string_view key) : key_{load::lowercase(key)} {}

KeyPath operator/(KeyPath path, PathStep step) {
    path.push_back(std::move(step));
    return path;
}

bool starts_with(const KeyPath& path, const KeyPath& prefix) {
    return path.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), path.begin());
}

std::string to_string(const KeyPath& path) {
    std::string text;
    for (const PathStep& step : path) {
        text += step.is_key() ? fmt::format("{}{}", text.empty() ? "" : ".", document::toml_key(step.key()))
                              : fmt::format("[{}]", step.index());
    }
    return text;
}

Value Value::list(std::vector<Value> items) {
    Value list;
    list.type_ = Type::list;
    list.items_ = std::move(items);
    return list;
}

Value Value::table(std::vector<std::pair<std::string, Value>> entries) {
    Value table;
    for (auto& entry : entries) table.set({entry.first}, std::move(entry.second));
    return table;
}

bool Value::boolean(bool fallback) const {
    return type_ == Type::boolean ? std::get<bool>(scalar_) : fallback;
}

double Value::number(double fallback) const {
    if (type_ == Type::integer) return static_cast<double>(std::get<std::int64_t>(scalar_));
    return type_ == Type::real ? std::get<double>(scalar_) : fallback;
}

std::int64_t Value::integer(std::int64_t fallback) const {
    if (type_ == Type::integer) return std::get<std::int64_t>(scalar_);
    return type_ == Type::real && std::abs(number()) < largest_exact ? std::llround(number()) : fallback;
}

std::string_view Value::text(std::string_view fallback) const {
    return is_text() ? std::string_view{std::get<std::string>(scalar_)} : fallback;
}

/// Returns the number of items if there is no such member.
std::size_t Value::position(const PathStep& step) const {
    if (is_table() && step.is_key()) return std::ranges::find(keys_, step.key()) - keys_.begin();
    return is_list() && !step.is_key() ? std::min(step.index(), items_.size()) : items_.size();
}

const Value* Value::child(const PathStep& step) const {
    const std::size_t at = position(step);
    return at < items_.size() ? &items_[at] : nullptr;
}

const Value* Value::find(const KeyPath& path) const {
    const Value* value = this;
    for (auto step = path.begin(); value != nullptr && step != path.end(); ++step)
        value = value->child(*step);
    return value;
}

void Value::make_list() {
    if (!is_list()) *this = list({*this});
}

/// Makes what is missing on the way. A value that it has just made is an empty list.
Value& Value::reach(const KeyPath& path) {
    Value* value = this;
    for (const PathStep& step : path) {
        if (!step.is_key()) value->make_list();
        if (step.is_key() && !value->is_table()) *value = Value{};
        const std::size_t at = value->position(step);
        if (at == value->items_.size()) {
            if (step.is_key()) value->keys_.push_back(step.key());
            value->items_.push_back(list());
        }
        value = &value->items_[at];
    }
    return *value;
}

void Value::set(const KeyPath& path, Value value) {
    reach(path) = std::move(value);
}

void Value::erase(const KeyPath& path) {
    if (path.empty() || find(path) == nullptr) return;
    Value& parent = reach(document::parent_of(path));
    const auto at = static_cast<std::ptrdiff_t>(parent.position(path.back()));
    if (parent.is_table()) parent.keys_.erase(parent.keys_.begin() + at);
    parent.items_.erase(parent.items_.begin() + at);
}

void Value::insert(const KeyPath& list, std::size_t index, Value value) {
    Value& target = reach(list);
    target.make_list();
    const auto at = static_cast<std::ptrdiff_t>(std::min(index, target.items_.size()));
    target.items_.insert(target.items_.begin() + at, std::move(value));
}

bool operator==(const Value& a, const Value& b) {
    if (a.is_number() && b.is_number())
        return a.number() == b.number() || (std::isnan(a.number()) && std::isnan(b.number()));
    if (a.type_ != b.type_ || a.items_.size() != b.items_.size()) return false;
    if (!a.is_table()) return a.scalar_ == b.scalar_ && a.items_ == b.items_;
    for (std::size_t i = 0; i < a.keys_.size(); ++i) {
        const Value* other = b.child(a.keys_[i]);
        if (other == nullptr || *other != a.items_[i]) return false;
    }
    return true;
}

std::string to_toml(const Value& value) {
    switch (value.type()) {
        case Value::Type::boolean:
            return value.boolean() ? "true" : "false";
        case Value::Type::integer:
            return std::to_string(value.integer());
        case Value::Type::real:
            return toml_real(value.number());
        case Value::Type::text:
            return toml_quoted(value.text());
        case Value::Type::list:
            return '[' + toml_members(value) + ']';
        case Value::Type::table:
            break;
    }
    return value.items().empty() ? "{}" : "{ " + toml_members(value) + " }";
}

Value parse_value(std::string_view toml) {
    const TomlText text{fmt::format("value = {}", toml)};
    if (const std::optional<SyntaxFault>& fault = text.fault()) throw UserError{fault->message};
    if (text.root().items().size() != 1) throw UserError{"this is more than one value"};
    return text.root().items().front();
}

}  // namespace starwake::editor
