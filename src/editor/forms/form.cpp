#include "form.hpp"

#include <fmt/format.h>

namespace starwake::editor::forms {
namespace {

const Value empty_table;

std::string help_for(const load::FieldInfo& field) {
    if (field.type.base == Base::table) return plain_words(field.help);
    return plain_words(fmt::format("{}\n\nValue: {}\nDefault: {}", field.help,
                                   load::describe_type(field.type), load::describe_default(field)));
}

std::string placeholder_for(const load::FieldInfo& field) {
    if (field.is_required()) return "needed";
    if (!field.default_value.empty()) return "by the form";
    if (field.type.base == Base::id && !field.default_note.empty()) return "the usual";
    return plain_words(load::describe_default(field));
}

/// A line may hold several values, so the key that the message quotes settles which is meant.
KeyPath path_of_fault(const TomlText& text, const load::Diagnostic& fault) {
    KeyPath path = text.path_at(fault.line);
    const Value* value = text.get(path);
    if (value == nullptr) return path;
    for (const std::string& key : value->keys()) {
        if (fault.message.starts_with('"' + key + '"')) return path / key;
    }
    return path;
}

float label_width(float room) {
    return std::floor(std::clamp(room * 0.36f, std::min(px(76), room / 2), px(130)));
}

/// Shows a key's name, and leaves the cursor where its value goes. Returns the room for that.
float show_key(std::string_view title, gfx::Colour colour) {
    const float room = room_left().width, width = label_width(room);
    ImGui::InvisibleButton("key", {std::max(width, 1.0f), ImGui::GetFrameHeight()});
    write_within(title, {item_rect().x, item_rect().y, width - px(4), item_rect().height}, colour);
    return std::max(room - width - px(16), 1.0f);
}

}  // namespace

void Form::find_faults(const load::Diagnostics& diagnostics) {
    faults_.clear();
    const TomlText* text = document().text(subject_.file);
    if (text == nullptr) return;
    const std::string& own = document().files().find(subject_.file.kind, subject_.file.id)->label;
    for (const load::Diagnostic& fault : diagnostics.all()) {
        if (fault.path == own) faults_.push_back({path_of_fault(*text, fault), fault});
    }
}

void Form::show_faults(const KeyPath& path, bool with_those_below) const {
    for (const Fault& fault : faults_) {
        if (with_those_below ? starts_with(fault.path, path) : fault.path == path)
            paragraph(fault.diagnostic.message,
                      fault.diagnostic.severity == load::Severity::error ? theme::hostile : theme::fire);
    }
}

bool Form::is_mixed(const KeyPath& path) const {
    if (path.size() != subject_.tables.front().size() + 1) return false;
    const Value* own = root_->find(path);
    return std::ranges::any_of(subject_.tables, [&](const KeyPath& table) {
        const Value* other = root_->find(table / path.back());
        return own == nullptr || other == nullptr ? own != other : *own != *other;
    });
}

/// `top` is where the widgets of this path began.
void Form::mark_if_revealed(const KeyPath& path, float top) {
    if (path != marked_) return;
    const float bottom = ImGui::GetCursorScreenPos().y - ImGui::GetStyle().ItemSpacing.y;
    fill({room_left().x - px(5), top, px(2), bottom - top}, theme::accent);
    if (!std::exchange(scroll_due_, false)) return;
    const float window = ImGui::GetWindowPos().y, height = ImGui::GetWindowHeight();
    if (top < window || bottom > window + height)
        ImGui::SetScrollFromPosY(top - window, std::clamp(1 - (bottom - top + px(16)) / height, 0.02f, 0.4f));
}

/// The order does not depend on what is set, so no row moves while it is being changed.
std::vector<const load::FieldInfo*> Form::rows_of(const Table& table) const {
    const std::vector<std::string_view> leading = leading_keys(table.keys, table.given);
    const auto rank = [&](const load::FieldInfo* field) {
        return std::ranges::find(leading, field->key) - leading.begin();
    };
    std::vector<const load::FieldInfo*> rows = load::all_fields(table.keys);
    std::erase_if(rows, [&](const load::FieldInfo* field) {
        if (table.given.child(field->key) != nullptr || field->is_required() ||
            rank(field) < std::ssize(leading))
            return false;
        const KeyPath path = table.path / field->key;
        return !pinned_.contains(path) && !is_mixed(path);
    });
    std::ranges::stable_sort(rows, {}, [&](const load::FieldInfo* field) {
        return std::pair{field->type.base == Base::table, rank(field)};
    });
    return rows;
}

void Form::show_row(const Table& table, const load::FieldInfo& field) {
    const KeyPath path = table.path / field.key;
    const Value* value = table.given.child(field.key);
    const Slot slot{field.key,
                    field.type,
                    value != nullptr ? *value : default_of(field, table.given),
                    value != nullptr,
                    placeholder_for(field),
                    [this, keys = &table.keys, path](std::optional<Value> changed, Making making) {
                        set_key(*keys, path, std::move(changed), making);
                    }};
    const bool mixed = is_mixed(path);
    const float width = show_key(title_of(field.key), mixed         ? theme::gold
                                                      : slot.is_set ? theme::text
                                                                    : theme::muted);
    if (ImGui::IsItemHovered())
        tooltip(field.key, {},
                help_for(field) + (mixed ? "\n\nIt differs among those that are selected." : ""));
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup("menu");
    const float menu_x = item_rect().right() + width, top = item_rect().y;
    ImGui::SameLine(0, 0);
    widgets_.show(slot, width);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorScreenPos({menu_x, top});
    more_menu([&] {
        if (ImGui::MenuItem("Reset to default", nullptr, false,
                            (slot.is_set || mixed) && !field.is_required())) {
            pinned_.erase(path);
            slot.set(std::nullopt, Making::at_once);
        }
        widgets_.show_menu(slot);
    });
    show_faults(path, true);
}

/// Shows what the loader will refuse: an unknown key, or something else where a table belongs.
void Form::show_stray(const KeyPath& path, const Value& value) {
    const std::string name = path.back().is_key() ? path.back().key() : to_string({path.back()});
    ImGui::PushID(name.c_str());
    const float width = show_key(name, theme::hostile);
    ImGui::SameLine(0, 0);
    ImGui::Dummy({std::max(width - px(8), 1.0f), ImGui::GetFrameHeight()});
    write_within(to_toml(value), item_rect(), theme::muted);
    ImGui::SameLine(0, 0);
    if (icon_button("Remove", icons::cross))
        change_ = {"Remove " + name, path, [this, path] { document().erase(subject_.file, path); }};
    show_faults(path, true);
    ImGui::PopID();
}

/// Returns whether it is open. `spare` is room to leave at its right.
bool Form::show_fold(const KeyPath& path, std::string_view title, std::string_view note, bool starts_open,
                     float spare, bool is_card) {
    bool& is_open = folds_open_.try_emplace(path, starts_open).first->second;
    const float room = room_left().width;
    if (ImGui::InvisibleButton("fold", {std::max(room - spare, 1.0f), ImGui::GetFrameHeight()}))
        is_open = !is_open;
    if (!ImGui::IsItemVisible()) return is_open;
    const gfx::Rect area = item_rect();
    if (is_card || ImGui::IsItemHovered())
        fill({area.x, area.y, room, area.height}, ImGui::IsItemHovered() ? theme::rule : theme::slate, px(3));
    if (!is_card) fill({area.x, area.y - px(2), room, 1}, shade::line);
    const bool hides_fault = !is_open && std::ranges::any_of(faults_, [&](const Fault& fault) {
        return starts_with(fault.path, path);
    });
    draw_icon(hides_fault ? icons::warning
              : is_open   ? icons::down
                          : icons::forward,
              {area.x + px(10), area.centre().y}, px(14), hides_fault ? theme::fire : theme::muted);
    const float start = px(22),
                end = start + ImGui::CalcTextSize(title.data(), title.data() + title.size()).x + px(10);
    write_within(title, {area.x + start, area.y, area.width - start, area.height},
                 is_card ? theme::text : theme::accent);
    write_within(note, {area.x + end, area.y, area.width - end, area.height}, theme::muted);
    return is_open;
}

void Form::show_inner(const load::TableInfo& keys, const KeyPath& path) {
    const Value* given = root_->find(path);
    const gfx::Rect start = room_left();
    ImGui::Indent(px(8));
    show_table({keys, given != nullptr ? *given : empty_table, path});
    ImGui::Unindent(px(8));
    fill({start.x + px(1), start.y, 1, room_left().y - start.y - px(6)}, shade::line);
}

void Form::show_card(const load::FieldInfo& field, const KeyPath& list, const KeyPath& item,
                     std::size_t count) {
    const Value& given = *root_->find(item);
    if (!given.is_table()) return show_stray(item, given);
    const std::size_t index = item == list ? 0 : item.back().index();
    const float top = room_left().y;
    ImGui::PushID(static_cast<int>(index));
    // A lone table has the list's own path, so its fold needs another.
    const bool is_open =
        show_fold(list / index, fmt::format("{} {}", title_of(field.key), index + 1), summary_of(given),
                  count == 1 || (index == 0 && field.key == "phase"), px(16), true);
    ImGui::SameLine(0, 0);
    more_menu([&] { show_card_menu(list, item, count); });
    if (is_open) show_inner(*field.type.table, item);
    mark_if_revealed(list / index, top);
    ImGui::PopID();
}

void Form::show_section(const Table& table, const load::FieldInfo& field) {
    constexpr std::size_t most_shown_at_first = 8;
    const KeyPath path = table.path / field.key;
    const Value* value = table.given.child(field.key);
    const bool is_list = field.type.most_items > 0;
    if (value != nullptr && !value->is_table() && !(is_list && value->is_list()))
        return show_stray(path, *value);
    const std::vector<KeyPath> items = item_paths(*root_, path);
    // The strip shows what a stage's lists hold.
    const bool starts_open = is_list && items.size() <= most_shown_at_first && table.keys.name != "stage";
    const bool is_open = show_fold(path, title_of(field.key),
                                   !is_list        ? ""
                                   : items.empty() ? "none"
                                                   : std::to_string(items.size()),
                                   starts_open, is_list ? ImGui::GetFrameHeight() : px(16), false);
    if (ImGui::IsItemHovered()) tooltip(field.key, {}, help_for(field));
    ImGui::SameLine(0, 0);
    if (!is_list) {
        more_menu([&] {
            if (ImGui::MenuItem("Reset to default", nullptr, false, value != nullptr))
                set_key(table.keys, path, std::nullopt, Making::at_once);
        });
        if (is_open) show_inner(*field.type.table, path);
        return;
    }
    ImGui::BeginDisabled(items.size() >= field.type.most_items);
    if (icon_button(fmt::format("Add: {}", field.key), icons::plus)) add_item(table.keys, field, path);
    ImGui::EndDisabled();
    if (!is_open) return;
    if (value != nullptr && value->is_list()) show_faults(path, false);
    for (const KeyPath& item : items) show_card(field, path, item, items.size());
}

void Form::show_key_search(const Table& table, const std::vector<const load::FieldInfo*>& shown) {
    std::vector<const load::FieldInfo*> rest = load::all_fields(table.keys);
    std::erase_if(rest, [&](const load::FieldInfo* field) {
        return std::ranges::count(shown, field) > 0 || !is_offered(table.keys, table.given, field->key);
    });
    if (rest.empty()) return;
    if (ImGui::InvisibleButton("more keys", {room_left().width, ImGui::GetFrameHeight()}))
        ImGui::OpenPopup("keys");
    const gfx::Rect area = item_rect();
    const gfx::Colour colour = ImGui::IsItemHovered() ? theme::accent : theme::muted;
    draw_icon(icons::plus, {area.x + px(6), area.centre().y}, px(13), colour);
    write_within(fmt::format("More keys ({})", rest.size()),
                 {area.x + px(18), area.y, area.width, area.height}, colour);
    if (!ImGui::BeginPopup("keys")) return;
    if (ImGui::IsWindowAppearing()) {
        search_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(px(400));
    const bool entered = ImGui::InputTextWithHint("##search", "Search names and meanings", &search_,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    std::erase_if(rest, [&](const load::FieldInfo* field) {
        return !matches_search(fmt::format("{} {}", field->key, field->help), search_);
    });
    std::ranges::stable_sort(rest, {}, [&](const load::FieldInfo* field) {
        return std::pair{field->key != search_, !matches_search(field->key, search_)};
    });
    const load::FieldInfo* picked = entered && !rest.empty() ? rest.front() : nullptr;
    ImGui::BeginChild("found", {px(400), px(300)});
    for (const load::FieldInfo* field : rest) {
        if (list_row(field->key, title_of(field->key), {}, false)) picked = field;
        const gfx::Rect row = item_rect();
        write_within(plain_words(field->help), {row.x + px(130), row.y, row.width - px(134), row.height},
                     theme::muted);
        if (ImGui::IsItemHovered()) tooltip(field->key, {}, help_for(*field));
    }
    ImGui::EndChild();
    if (picked != nullptr) {
        take_key(table, *picked);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void Form::show_table(const Table& table) {
    show_faults(table.path, false);
    const std::vector<const load::FieldInfo*> rows = rows_of(table);
    for (std::size_t i = 0; i < table.given.keys().size(); ++i) {
        const std::string& key = table.given.keys()[i];
        if (std::ranges::count(rows, key, &load::FieldInfo::key) == 0)
            show_stray(table.path / key, table.given.items()[i]);
    }
    bool has_searched = false;
    for (const load::FieldInfo* field : rows) {
        if (has_own_widget(table.keys, field->key)) continue;
        const bool is_section = field->type.base == Base::table;
        if (is_section && !std::exchange(has_searched, true)) show_key_search(table, rows);
        const float top = room_left().y;
        ImGui::PushID(field->key.data(), field->key.data() + field->key.size());
        is_section ? show_section(table, *field) : show_row(table, *field);
        ImGui::PopID();
        mark_if_revealed(table.path / field->key, top);
    }
    if (!has_searched) show_key_search(table, rows);
}

void Form::show(const Subject& subject, const load::Diagnostics& diagnostics) {
    if (std::exchange(subject_, subject) != subject) {
        pinned_.clear();
        folds_open_.clear();
        marked_.clear();
        ImGui::SetScrollY(0);
    }
    if (const TomlText* text = document().text(subject.file); text != nullptr && text->fault()) {
        return paragraph(fmt::format("Line {} of this file is not TOML: {}. Mend it in a text editor.",
                                     text->fault()->line, text->fault()->message),
                         theme::hostile);
    }
    const Value* root = document().get(subject.file);
    root_ = root != nullptr ? root : &empty_table;
    if (revealing_) open_way_to(*std::exchange(revealing_, std::nullopt));
    find_faults(diagnostics);
    const Value* given = root_->find(subject.tables.front());
    // A field that has the keyboard must not carry its text over to another subject.
    ImGui::PushID(fmt::format("{} {} {}", static_cast<int>(subject.file.kind), subject.file.id,
                              to_string(subject.tables.front()))
                      .c_str());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(4)});
    if (given != nullptr) show_table({*subject.keys, *given, subject.tables.front()});
    ImGui::PopStyleVar();
    ImGui::PopID();
    root_ = nullptr;
    make_change();
    if (!ImGui::IsAnyItemActive() && std::exchange(gesture_open_, false)) document().seal();
}

void Form::open_way_to(const KeyPath& path) {
    marked_.clear();
    for (const PathStep& step : path) {
        const Value* here = root_->find(marked_);
        // A row shows all that a list of plain values holds.
        if (here != nullptr && here->is_list() &&
            (here->items().empty() || !here->items().front().is_table()))
            break;
        for (std::size_t i = 0; here != nullptr && here->is_list() && i < here->items().size(); ++i)
            folds_open_[marked_ / i] = false;
        marked_.push_back(step);
        folds_open_[marked_] = true;
    }
    scroll_due_ = true;
}

}  // namespace starwake::editor::forms
