// The inspector is the form of what is selected on the stage, or of the stage itself.

#include <fmt/format.h>

#include "form.hpp"
#include "parts.hpp"

namespace starwake::editor {
namespace {

constexpr const char* inspector_tab = "Inspector";

/// Returns the keys and the path of the item of one of the stage's lists that the path lies in, if it does.
std::pair<const load::TableInfo*, KeyPath> listed_table_of(const Document& document, const Item& item) {
    if (item.path.empty() || !item.path.front().is_key()) return {};
    const KeyPath table{item.path.begin(),
                        item.path.begin() + (item.path.size() > 1 && !item.path[1].is_key() ? 2 : 1)};
    const Value* given = document.get(item.file, table);
    for (const load::FieldInfo* field : load::all_fields(keys_of(item.file))) {
        if (field->key == table.front().key() && field->type.most_items > 0 && given != nullptr &&
            given->is_table())
            return {field->type.table, table};
    }
    return {};
}

class Inspector final : public Panel {
public:
    explicit Inspector(Workbench& bench) : bench_{bench}, state_{bench.state}, form_{bench} {}

    std::string title() const override { return inspector_tab; }
    Place place() const override { return Place::right; }

    /// Comes forward for a new selection, or for a key of the stage that is wanted.
    bool update() {
        if (bench_.wanted_key && bench_.wanted_key->file.kind == load::Kind::stage) {
            const Item key = *std::exchange(bench_.wanted_key, std::nullopt);
            bench_.choose_stage(key.file.id);
            state_.selection.clear();
            if (const auto found = listed_table_of(state_.document, key); found.first != nullptr)
                state_.selection = {{key.file, found.second}};
            form_.reveal(key.path);
            is_due_ = true;
        }
        if (std::exchange(seen_, state_.selection) != state_.selection && !seen_.empty()) is_due_ = true;
        if (!is_due_ || !bench_.wanted_tab.empty() || bench_.centre_tab != Workbench::stage_tab) return false;
        bench_.wanted_tab = inspector_tab;
        return std::exchange(is_due_, false);
    }

    void show() override {
        if (!state_.document.exists(state_.stage_file())) return;
        const forms::Subject subject = selected();
        const KeyPath& first = subject.tables.front();
        if (first.empty()) {
            heading("The stage");
        } else if (subject.tables.size() > 1) {
            heading(fmt::format("{} \u00D7 {}", first.front().key(), subject.tables.size()));
            paragraph("A change goes to them all. Gold keys differ.");
        } else {
            heading(fmt::format("{} {}", first.front().key(), first.size() > 1 ? first[1].index() + 1 : 1));
        }
        if (!state_.document.is_in_mod(subject.file))
            paragraph("This is the game's own. Changing it copies it into your mod.");
        form_.show(subject, state_.live.diagnostics());
    }

private:
    /// Of several sorts of thing, those of the first one's sort are shown.
    forms::Subject selected() const {
        forms::Subject subject{state_.stage_file(), nullptr, {}};
        for (const Item& item : state_.selection) {
            if (item.file != subject.file) continue;
            const auto [keys, table] = listed_table_of(state_.document, item);
            if (subject.keys == nullptr) subject.keys = keys;
            if (keys != nullptr && keys == subject.keys && std::ranges::count(subject.tables, table) == 0)
                subject.tables.push_back(table);
        }
        return subject.keys != nullptr ? subject : forms::Subject{subject.file, &keys_of(subject.file)};
    }

    Workbench& bench_;
    EditorState& state_;
    forms::Form form_;
    std::vector<Item> seen_;
    bool is_due_ = false;
};

}  // namespace

void add_inspector(Workbench& bench) {
    auto inspector = std::make_unique<Inspector>(bench);
    bench.updates.emplace_back([panel = inspector.get()](const ui::FrameInput&) { return panel->update(); });
    bench.panels.push_back(std::move(inspector));
}

}  // namespace starwake::editor
