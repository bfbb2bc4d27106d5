#include <starwake/editor/toml_text.hpp>

#include <fmt/format.h>

#include <algorithm>

#include <starwake/base/user_error.hpp>
#include <starwake/load/pattern_file.hpp>

#include "splicer.hpp"

namespace starwake::editor {
namespace {

bool holds_members(const Value& value) {
    return value.is_list() || value.is_table();
}

/// Returns a value that holds `value` at the end of the path's steps from `first` on.
Value nested_under(const KeyPath& path, std::size_t first, Value value) {
    Value outer = Value::list();
    outer.set({path.begin() + static_cast<std::ptrdiff_t>(first), path.end()}, std::move(value));
    return outer;
}

}  // namespace

TomlText::TomlText(std::string text) {
    parse(std::move(text));
}

TomlText::TomlText(TomlText&&) noexcept = default;
TomlText& TomlText::operator=(TomlText&&) noexcept = default;
TomlText::~TomlText() = default;

void TomlText::parse(std::string text) {
    text_ = std::move(text);
    fault_.reset();
    root_ = {};
    layout_ = std::make_unique<document::TomlLayout>();
    load::Diagnostics diagnostics;
    const std::optional<load::TomlNode> tree = load::parse_toml(text_, "", diagnostics);
    if (!tree || diagnostics.has_errors()) {
        fault_ = {diagnostics.all().front().line, diagnostics.all().front().message};
        return;
    }
    try {
        *layout_ = document::scan_toml(text_, *tree, root_);
    } catch (const UserError& error) {
        root_ = {};
        fault_ = {1, error.what()};
    }
}

void TomlText::take(std::string text) {
    parse(std::move(text));
    if (fault_) throw UserError{"This edit cannot be made: " + fault_->message};
}

template <typename Edit>
void TomlText::all_or_nothing(const Edit& edit) {
    if (fault_) {
        throw UserError{fmt::format("This file cannot be edited until line {} is mended: {}", fault_->line,
                                    fault_->message)};
    }
    std::string before = text_;
    try {
        edit();
    } catch (...) {
        if (text_ != before) parse(std::move(before));
        throw;
    }
}

document::Splicer TomlText::splicer() const {
    return {text_, *layout_};
}

int TomlText::line_of(const KeyPath& path) const {
    for (KeyPath known = path; !known.empty(); known.pop_back()) {
        for (const document::TomlItem& item : layout_->items) {
            if (starts_with(item.path, known))
                return 1 + static_cast<int>(
                               std::ranges::count(std::string_view{text_}.substr(0, item.begin), '\n'));
        }
    }
    return 1;
}

KeyPath TomlText::path_at(int line) const {
    std::size_t start = 0;
    for (; line > 1; --line) {
        start = text_.find('\n', start) + 1;
        if (start == 0) return {};
    }
    const std::size_t end = text_.find('\n', start);
    const document::TomlItem* around = nullptr;
    for (const document::TomlItem& item : layout_->items) {
        if (item.begin > end) break;
        if (item.begin >= start) return item.path;
        if (item.value.end > start) around = &item;
    }
    return around != nullptr ? around->path : KeyPath{};
}

void TomlText::set(const KeyPath& path, const Value& value) {
    // The value may lie in the tree that the edit is about to replace.
    all_or_nothing([&] { change(path, Value{value}); });
}

void TomlText::erase(const KeyPath& path) {
    all_or_nothing([&] { path.empty() ? change(path, Value{}) : remove(path); });
}

void TomlText::insert(const KeyPath& list, std::size_t index, const Value& value) {
    all_or_nothing([&] { add_item(list, index, Value{value}); });
}

void TomlText::duplicate(const KeyPath& item) {
    all_or_nothing([&] {
        list_of(item);
        take(splicer().duplicate(item));
    });
}

void TomlText::move(const KeyPath& item, std::size_t to) {
    all_or_nothing([&] {
        to = std::min(to, list_of(item).items().size() - 1);
        if (to != item.back().index()) take(splicer().move(item, to));
    });
}

const Value& TomlText::list_of(const KeyPath& item) const {
    if (item.empty() || item.back().is_key() || get(item) == nullptr)
        throw UserError{fmt::format("There is no list with the item {}.", to_string(item))};
    return *get(document::parent_of(item));
}

void TomlText::change(const KeyPath& path, const Value& value) {
    const Value* old = get(path);
    if (old == nullptr) return add(path, value);
    if (*old == value) return;
    if (!holds_members(*old) && !holds_members(value)) return replace_scalar(path, value);
    if (old->type() == value.type()) return change_members(path, value);
    replace(path, value);
}

/// New members come before old ones go, so that a parent with no text of its own keeps its place.
void TomlText::change_members(const KeyPath& path, const Value& value) {
    const std::vector<std::string> old_keys = get(path)->keys();
    const std::size_t old_size = get(path)->items().size();
    for (std::size_t i = 0; i < value.items().size(); ++i)
        change(path / (value.is_table() ? PathStep{value.keys()[i]} : PathStep{i}), value.items()[i]);
    for (std::size_t i = old_size; i-- > 0;) {
        const PathStep step = value.is_table() ? PathStep{old_keys[i]} : PathStep{i};
        if (value.child(step) == nullptr) remove(path / step);
    }
    if (get(path) == nullptr) add(path, value);
}

/// A drag changes many numbers in each frame, so this does not parse the file again.
void TomlText::replace_scalar(const KeyPath& path, const Value& value) {
    const std::string written = to_toml(value);
    if (written == to_toml(*get(path))) return;
    Value parsed = parse_value(written);
    const document::TomlItem& item = *layout_->find(path);
    text_.replace(item.value.begin, item.value.end - item.value.begin, written);
    if (text_.size() > load::largest_pattern_file) return take(text_);
    layout_->move_end(item, item.value.begin + written.size());
    root_.set(path, std::move(parsed));
}

void TomlText::replace(const KeyPath& path, const Value& value) {
    if (path.empty()) throw UserError{"A whole file can only be a table."};
    const document::TomlItem* item = layout_->find(path);
    if (item != nullptr && item->form != document::TomlItem::Form::block)
        return take(splicer().replace(*item, value));
    if (path.back().is_key()) {
        remove(path);
        return add(path, value);
    }
    // Blocks hold only tables, so their whole list is written anew.
    Value list = list_of(path);
    list.set({path.back()}, value);
    replace(document::parent_of(path), list);
}

void TomlText::add(const KeyPath& path, const Value& value) {
    KeyPath known = path;
    while (get(known) == nullptr) known.pop_back();
    const std::size_t next = known.size();
    const Value& holder = *get(known);
    if (!path[next].is_key() && !holder.is_list()) {
        make_list(known);
        change(path, value);
    } else if (!path[next].is_key()) {
        add_item(known, path[next].index(), nested_under(path, next + 1, value));
    } else if (holder.is_table()) {
        take(splicer().add_key(known, path[next].key(), nested_under(path, next + 1, value)));
    } else {
        replace(known, nested_under(path, next, value));
    }
}

void TomlText::add_item(const KeyPath& list, std::size_t index, const Value& value) {
    if (get(list) == nullptr) {
        // An index on the way may make a lone value into a list, and so bring this one into sight.
        Value probe = root_;
        probe.insert(list, index, value);
        const Value* made = probe.find(list);
        return add(list, made != nullptr ? *made : Value::list({value}));
    }
    if (!get(list)->is_list()) make_list(list);
    index = std::min(index, get(list)->items().size());
    if (value.is_table() || layout_->find(list) != nullptr) return take(splicer().insert(list, index, value));
    Value mixed = *get(list);
    mixed.insert({}, index, value);
    replace(list, mixed);
}

void TomlText::make_list(const KeyPath& path) {
    if (path.empty()) throw UserError{"A whole file can only be a table."};
    if (std::optional<std::string> text = splicer().bracket(path)) return take(std::move(*text));
    replace(path, Value::list({*get(path)}));
}

void TomlText::remove(const KeyPath& path) {
    while (get(path) != nullptr) {
        take(splicer().erase(path));
        if (!path.back().is_key()) break;
    }
}

}  // namespace starwake::editor
