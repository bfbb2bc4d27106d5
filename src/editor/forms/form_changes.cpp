// These are the parts of a Form that change the document.

#include <fmt/format.h>

#include "definitions.hpp"
#include "form.hpp"

namespace starwake::editor::forms {
namespace {

KeyPath parent_of(KeyPath path) {
    path.pop_back();
    return path;
}

/// If only one number of a pair has changed, the other table keeps its own second number.
Value changed_alike(const Value* before, const Value& after, const Value* other) {
    const auto is_pair = [](const Value* value) {
        return value != nullptr && value->is_list() && value->items().size() == 2 &&
               value->items()[0].is_number();
    };
    if (!is_pair(before) || !is_pair(&after) || !is_pair(other)) return after;
    Value changed = *other;
    for (const int i : {0, 1}) {
        if (*before->child(i) != *after.child(i)) changed.set({i}, *after.child(i));
    }
    return changed;
}

}  // namespace

void Form::erase_rivals(const load::TableInfo& keys, const KeyPath& path) {
    for (const std::string_view rival : rivals_of(keys, path.back().key()))
        document().erase(subject_.file, parent_of(path) / rival);
}

void Form::set_key(const load::TableInfo& keys, const KeyPath& path, std::optional<Value> value,
                   Making making) {
    if (!value && making == Making::by_degrees) pinned_.insert(path);
    const std::string label = fmt::format("{} {}", value ? "Change" : "Reset", path.back().key());
    const auto edit = [this, &keys, path, value = std::move(value)] {
        if (!value) return document().erase(subject_.file, path);
        document().set(subject_.file, path, *value);
        erase_rivals(keys, path);
    };
    change_ = {label, path, edit,
               making == Making::by_degrees ? subject_.file.id + ' ' + to_string(path) : ""};
    if (root_ == nullptr) make_change();
}

void Form::add_item(const load::TableInfo& keys, const load::FieldInfo& field, const KeyPath& list) {
    change_ = {
        fmt::format("Add {}", field.key), list, [this, &keys, &field, list] {
            const FileId& file = subject_.file;
            reveal(list / (field.type.table->name == "phase"
                               ? add_phase(document(), file)
                               : document().append(file, list, first_value(field.type, document().files()))));
            erase_rivals(keys, list);
        }};
}

/// A key that is asked for is shown. It is only set if that is plainly what is meant.
void Form::take_key(const Table& table, const load::FieldInfo& field) {
    const KeyPath path = table.path / field.key;
    const load::ValueType& type = field.type;
    const std::optional<Value> usual = default_of(field, table.given);
    pinned_.insert(path);
    reveal(path);
    if (type.base == Base::table && type.most_items > 0) return add_item(table.keys, field, path);
    if (type.base == Base::boolean) set_key(table.keys, path, !(usual && usual->boolean()), Making::at_once);
}

void Form::show_card_menu(const KeyPath& list, const KeyPath& item, std::size_t count) {
    const FileId& file = subject_.file;
    const std::size_t index = item == list ? 0 : item.back().index();
    const auto act = [&](const char* name, bool enabled, const std::function<void()>& edit) {
        if (!ImGui::MenuItem(name, nullptr, false, enabled)) return;
        change_ = {fmt::format("{}: {}", name, list.back().key()), list, edit};
        // What was known of the items is by their indices, which no longer hold.
        std::erase_if(folds_open_,
                      [&](const auto& fold) { return fold.first != list && starts_with(fold.first, list); });
        std::erase_if(pinned_, [&](const KeyPath& pin) { return starts_with(pin, list); });
    };
    act("Move up", index > 0, [=, this] { document().move(file, item, index - 1); });
    act("Move down", index + 1 < count, [=, this] { document().move(file, item, index + 1); });
    act("Duplicate", true, [=, this] {
        item == list ? void(document().append(file, list, Value{*document().get(file, item)}))
                     : document().duplicate(file, item);
        reveal(list / (index + 1));
    });
    act("Remove", true, [=, this] { document().erase(file, count == 1 ? list : item); });
}

/// Gives the other tables what the first now has under the key.
void Form::spread(const PathStep& key, const Value& before) {
    const FileId& file = subject_.file;
    for (const KeyPath& table : std::span{subject_.tables}.subspan(1)) {
        const Value* after = document().get(file, subject_.tables.front() / key);
        if (after == nullptr) {
            document().erase(file, table / key);
            continue;
        }
        document().set(file, table / key,
                       changed_alike(before.child(key), *after, document().get(file, table / key)));
        erase_rivals(*subject_.keys, table / key);
    }
}

void Form::make_change() {
    if (!change_) return;
    const Change change = *std::exchange(change_, std::nullopt);
    const FileId& file = subject_.file;
    const KeyPath& first = subject_.tables.front();
    gesture_open_ = !change.merge_key.empty();
    const auto edit = [&] {
        if (!document().exists(file)) document().set_text(file, "");
        const Value* found = subject_.tables.size() > 1 ? document().get(file, first) : nullptr;
        const Value before = found != nullptr ? *found : Value{};
        change.edit();
        spread(change.path.at(first.size()), before);
    };
    edit_file(bench_.state, file, change.label, edit, change.merge_key);
}

}  // namespace starwake::editor::forms
