#include "definitions.hpp"

#include <starwake/load/file_names.hpp>

#include <fmt/format.h>

namespace starwake::editor::forms {
namespace {

void ask_to_duplicate(Workbench& bench, const FileId& file) {
    const auto accept = [&bench, file](const std::string& name) {
        edit_or_throw(bench.state, "Duplicate " + file.id,
                      [&] { open_file(bench, bench.state.document.duplicate_file(file, name)); });
    };
    bench.dialogs.ask_for_name("Duplicate " + file.id, "The copy is your mod's own.", "Duplicate it", accept,
                               file.id + " copy");
}

void ask_to_rename(Workbench& bench, const FileId& file) {
    const auto accept = [&bench, file](const std::string& name) {
        EditorState& state = bench.state;
        edit_or_throw(state, "Rename " + file.id, [&] {
            const FileId renamed = state.document.rename_file(file, name);
            if (state.open == file || state.stage_file() == file) open_file(bench, renamed);
        });
    };
    bench.dialogs.ask_for_name("Rename " + file.id, "Whatever names it in your mod follows.", "Rename it",
                               accept, file.id);
}

void remove_or_ask(Workbench& bench, const FileId& file) {
    EditorState& state = bench.state;
    const bool reverts = state.document.is_in_game(file);
    const auto remove = [&state, file, reverts] {
        if (state.edit((reverts ? "Revert " : "Delete ") + file.id,
                       [&] { state.document.remove_file(file); }))
            state.say(fmt::format("{} {}. Ctrl+Z brings yours back.", file.id,
                                  reverts ? "is the game's own again" : "is deleted"));
        return true;
    };
    const auto users = state.document.references_to(file);
    if (reverts || users.empty()) return void(remove());
    bench.dialogs.ask(
        {fmt::format("Delete {}?", file.id),
         fmt::format("It is still named by {}{}, which will not load until you choose another.",
                     users.front().first.id, users.front().first == users.back().first ? "" : " and others"),
         {{"Delete it", remove}, {"Cancel"}}});
}

}  // namespace

bool edit_file(EditorState& state, const FileId& file, std::string label, const std::function<void()>& edits,
               std::string merge_key) {
    const bool was_games = state.document.exists(file) && !state.document.is_in_mod(file);
    // The later moves of a drag must not wipe out what its first one said.
    const StatusMessage before =
        merge_key.empty() || state.message.is_error ? StatusMessage{} : state.message;
    if (!state.edit(std::move(label), edits, std::move(merge_key))) return false;
    if (was_games && state.document.is_in_mod(file)) {
        state.say(fmt::format("{} was copied into your mod, where it replaces the game's.", file.id));
    } else if (state.message.text.empty()) {
        state.message = before;
    }
    return true;
}

void edit_or_throw(EditorState& state, std::string label, const std::function<void()>& edits) {
    if (!state.edit(std::move(label), edits)) throw UserError{std::exchange(state.message, {}).text};
}

void open_file(Workbench& bench, const FileId& file) {
    if (file.kind == load::Kind::stage) return bench.choose_stage(file.id);
    bench.cancel_gesture();
    bench.state.open = file;
}

std::optional<Starter> starter_for(load::Kind kind) {
    for (const Starter starter : {Starter::monster, Starter::pattern, Starter::path, Starter::bullet,
                                  Starter::ship, Starter::pickup}) {
        if (kind_of(starter) == kind) return starter;
    }
    return std::nullopt;
}

void ask_for_new(Workbench& bench, Starter starter, const std::function<void(const FileId&)>& use) {
    bench.cancel_gesture();
    const std::string title =
        fmt::format("New {}", starter == Starter::boss ? "boss" : load::facts_of(kind_of(starter)).noun);
    const auto accept = [&bench, starter, use, title](const std::string& name) {
        edit_or_throw(bench.state, title, [&] {
            const FileId made = bench.state.document.create(starter, name);
            if (use) use(made);
            open_file(bench, made);
        });
    };
    bench.dialogs.ask_for_name(title, "It starts as a simple one that works.", "Make it", accept);
}

void show_file_menu(Workbench& bench, const FileId& file) {
    const Document& document = bench.state.document;
    const bool is_single = file.kind == load::Kind::settings, is_own = document.is_in_mod(file);
    const bool reverts = document.is_in_game(file);
    if (ImGui::MenuItem("Duplicate", nullptr, false, !is_single)) ask_to_duplicate(bench, file);
    if (ImGui::MenuItem("Rename", nullptr, false, is_own && !is_single)) ask_to_rename(bench, file);
    if (ImGui::MenuItem(reverts ? "Revert to the game's" : "Delete", nullptr, false, is_own))
        remove_or_ask(bench, file);
}

}  // namespace starwake::editor::forms
