#pragma once

#include <random>

#include <starwake/editor/toml_text.hpp>

namespace starwake::test {

/// An empty list or table may have no text of its own, so trees are compared without them.
inline editor::Value pruned(const editor::Value& value) {
    if (!value.is_list() && !value.is_table()) return value;
    editor::Value kept = value.is_list() ? editor::Value::list() : editor::Value{};
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        const editor::Value item = pruned(value.items()[i]);
        if (value.is_list()) {
            kept.set({i}, item);
        } else if (item != editor::Value{} && item != editor::Value::list()) {
            kept.set({value.keys()[i]}, item);
        }
    }
    return kept;
}

/// Makes one edit to the text, and returns what the same edit makes of its tree.
inline editor::Value edit_at_random(editor::TomlText& text, std::mt19937& random) {
    using editor::Value;
    Value model = text.root();
    editor::KeyPath path;
    for (const Value* at = &model; !at->items().empty() && (path.empty() || random() % 3 != 0);) {
        const std::size_t i = random() % at->items().size();
        path.push_back(at->is_table() ? editor::PathStep{at->keys()[i]} : editor::PathStep{i});
        at = &at->items()[i];
    }
    const Value table = Value::table({{"at", 2}, {"a b", "c"}});
    const std::vector<Value> values{
        4.5, -1200, true, "\"é\\\n]", table, Value::list({1, 2}), Value::list({table, table})};
    const Value& value = values[random() % values.size()];
    const std::string key = "k" + std::to_string(random());
    const editor::KeyPath parent{path.begin(), path.end() - (path.empty() ? 0 : 1)};
    const Value old = *model.find(path);
    const auto choice = path.empty() ? 0 : random() % 6;
    if (choice <= 1) {
        if (choice == 0) path.emplace_back(key);
        text.set(path, value);
        model.set(path, value);
    } else if (choice == 2) {
        text.erase(path);
        model.erase(path);
    } else if (choice == 3) {
        const std::size_t index = random() % 4;
        text.insert(path, index, value);
        model.insert(path, index, value);
    } else if (path.back().is_key()) {
        text.set(parent / key, old);
        model.set(parent / key, old);
    } else if (choice == 4) {
        text.duplicate(path);
        model.insert(parent, path.back().index(), old);
    } else {
        const std::size_t to = random() % model.find(parent)->items().size();
        text.move(path, to);
        model.erase(path);
        model.insert(parent, to, old);
    }
    return model;
}

}  // namespace starwake::test
