#pragma once

#include <set>

#include "value_widgets.hpp"

namespace starwake::editor::forms {

/// A Subject is what a form shows: tables of one sort in one file. It shows the first, and changes them all.
struct Subject {
    FileId file;
    const load::TableInfo* keys = nullptr;
    std::vector<KeyPath> tables{KeyPath{}};

    friend bool operator==(const Subject&, const Subject&) = default;
};

/// A Form edits any table of a definition, by its field table.
class Form {
public:
    explicit Form(Workbench& bench) : bench_{bench}, widgets_{bench} {}

    /// A missing file is shown as an empty one, and is made by the first change.
    void show(const Subject& subject, const load::Diagnostics& diagnostics);
    /// The next show() opens what leads to this path of the file, closes its neighbours, and scrolls to it.
    void reveal(KeyPath path) { revealing_ = std::move(path); }

private:
    struct Fault {
        KeyPath path;
        load::Diagnostic diagnostic;
    };
    struct Table {
        const load::TableInfo& keys;
        const Value& given;
        KeyPath path;
    };
    struct Change {
        std::string label;
        KeyPath path;
        std::function<void()> edit;
        std::string merge_key;
    };

    Document& document() const { return bench_.state.document; }

    // form_changes.cpp
    void set_key(const load::TableInfo& keys, const KeyPath& path, std::optional<Value> value, Making making);
    void add_item(const load::TableInfo& keys, const load::FieldInfo& field, const KeyPath& list);
    void take_key(const Table& table, const load::FieldInfo& field);
    void show_card_menu(const KeyPath& list, const KeyPath& item, std::size_t count);
    void erase_rivals(const load::TableInfo& keys, const KeyPath& path);
    /// Values in the document last only until it changes, so this waits for the end of show().
    void make_change();
    void spread(const PathStep& key, const Value& before);

    // form.cpp
    void find_faults(const load::Diagnostics& diagnostics);
    void show_faults(const KeyPath& path, bool with_those_below) const;
    bool is_mixed(const KeyPath& path) const;
    void open_way_to(const KeyPath& path);
    void mark_if_revealed(const KeyPath& path, float top);
    std::vector<const load::FieldInfo*> rows_of(const Table& table) const;
    void show_table(const Table& table);
    void show_row(const Table& table, const load::FieldInfo& field);
    void show_stray(const KeyPath& path, const Value& value);
    void show_section(const Table& table, const load::FieldInfo& field);
    void show_card(const load::FieldInfo& field, const KeyPath& list, const KeyPath& item, std::size_t count);
    bool show_fold(const KeyPath& path, std::string_view title, std::string_view note, bool starts_open,
                   float spare, bool is_card);
    void show_inner(const load::TableInfo& keys, const KeyPath& path);
    void show_key_search(const Table& table, const std::vector<const load::FieldInfo*>& shown);

    Workbench& bench_;
    ValueWidgets widgets_;
    Subject subject_;
    const Value* root_ = nullptr;  ///< This is only for use within show().
    std::optional<Change> change_;
    std::vector<Fault> faults_;
    std::set<KeyPath> pinned_;  ///< These keys are shown although they are not set.
    std::map<KeyPath, bool> folds_open_;
    std::optional<KeyPath> revealing_;
    KeyPath marked_;
    bool scroll_due_ = false, gesture_open_ = false;
    std::string search_;
};

}  // namespace starwake::editor::forms
