#pragma once
// The field tables say what a file may have. This adds what a form needs to show them well, and draws
// nothing.

#include <starwake/editor/document.hpp>

namespace starwake::editor::forms {

using Base = load::ValueType::Base;
using Shape = load::ValueType::Shape;

/// Returns a key as a title, such as "Scroll speed".
std::string title_of(std::string_view key);
/// Returns the reference's Markdown as plain text.
std::string plain_words(std::string_view markdown);

/// Returns the keys that a form shows even when they are not set, the most telling first.
std::vector<std::string_view> leading_keys(const load::TableInfo& table, const Value& given);
/// Returns true for a key that a panel shows in a way of its own.
bool has_own_widget(const load::TableInfo& table, std::string_view key);
/// Returns false for a key that the table's other keys leave no place for.
bool is_offered(const load::TableInfo& table, const Value& given, std::string_view key);
/// Returns the keys that must go when this one is set.
std::vector<std::string_view> rivals_of(const load::TableInfo& table, std::string_view key);

/// Returns what holds while the key is left out of `given`, if that is one value.
std::optional<Value> default_of(const load::FieldInfo& field, const Value& given);
/// Returns a value to start from, for one item if the type is a list. It loads as it is wherever that can be.
Value first_value(const load::ValueType& type, const load::Files& files);

/// A Scale is the part of a number's range that a slider spans. It widens for a number that is beyond it.
struct Scale {
    double low = 0, high = 1;
    int decimals = 0;
};
Scale scale_of(std::string_view key, const load::ValueType& type, double number);

/// Returns a few words that tell a table from others of its kind.
std::string summary_of(const Value& table);

/// Returns the paths of a list's items. One value will do for a list of one, and is then its own item.
std::vector<KeyPath> item_paths(const Value& root, const KeyPath& list);

/// Gives a monster another phase, and returns its index. What stood for its only phase becomes the first.
std::size_t add_phase(Document& document, const FileId& monster);

}  // namespace starwake::editor::forms
