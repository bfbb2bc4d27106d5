// Saving, leaving and the history, and the dialogs that keep work from being lost.

#include <fmt/format.h>

#include "parts.hpp"

namespace starwake::editor {
namespace {

std::string file_name_of(const Document& document, const FileId& file) {
    const load::File* found = document.files().find(file.kind, file.id);
    return found != nullptr ? found->name : file.id;
}

/// Returns true if nothing is left unsaved.
bool save_all(Workbench& bench) {
    bench.cancel_gesture();
    EditorState& state = bench.state;
    try {
        state.document.save();
    } catch (const UserError& error) {
        bench.dialogs.ask({"Not everything was saved", error.what(), {{"Go on editing"}}});
    }
    if (!state.document.has_unsaved()) state.say("Saved.");
    return !state.document.has_unsaved();
}

void ask_about_conflict(Workbench& bench, const FileId& file) {
    const auto keep = [&bench, file](Keep whose) {
        return [&bench, file, whose] {
            bench.state.attempt([&] { bench.state.document.resolve(file, whose); });
            return true;
        };
    };
    bench.dialogs.ask(
        {.title = "This file was changed outside the editor",
         .text = fmt::format("{} has changed on the disk, and you have unsaved edits to it here. If you keep "
                             "yours, saving will replace the one on the disk.",
                             file_name_of(bench.state.document, file)),
         .choices = {{"Keep mine", keep(Keep::mine)}, {"Take the one on the disk", keep(Keep::theirs)}},
         .escape_chooses = false});
}

void ask_about_recovery(Workbench& bench) {
    Document& document = bench.state.document;
    constexpr std::size_t most_named = 8;
    std::string text = "The editor last closed with edits that were not saved. They are back:\n";
    for (const FileId& file :
         std::span{document.recovered()}.first(std::min(most_named, document.recovered().size())))
        text += "\n    " + file_name_of(document, file);
    if (document.recovered().size() > most_named) text += "\n    and more";
    const auto discard = [&bench] {
        bench.state.attempt([&] { bench.state.document.discard(); });
        return true;
    };
    bench.dialogs.ask({.title = "Your unsaved work was recovered",
                       .text = text,
                       .choices = {{"Keep the edits"}, {"Go back to what was saved", discard}},
                       .escape_chooses = false});
}

void add_history_command(Workbench& bench, const std::string& name, std::vector<std::string> keys,
                         const std::string* (Document::*label_of)() const,
                         std::vector<FileId> (Document::*act)()) {
    EditorState& state = bench.state;
    const auto text = [&state, name, label_of] {
        const std::string* step = (state.document.*label_of)();
        return step != nullptr ? name + ": " + *step : name;
    };
    const auto run = [&bench, &state, text, act] {
        if (bench.cancel_gesture()) return;
        state.say(text());
        state.attempt([&] { (state.document.*act)(); });
    };
    bench.commands.add({.menu = "Edit",
                        .name = name,
                        .keys = std::move(keys),
                        .run = run,
                        .enabled = [&state, label_of] { return (state.document.*label_of)() != nullptr; },
                        .text = text,
                        .repeats = true});
}

}  // namespace

void ask_before_leaving(Workbench& bench, const std::function<void()>& leave) {
    bench.cancel_gesture();
    if (!bench.state.document.has_unsaved()) return leave();
    const auto save = [&bench, leave] {
        if (save_all(bench)) leave();
        return true;
    };
    const auto discard = [&bench, leave] {
        if (bench.state.attempt([&] { bench.state.document.discard(); })) leave();
        return true;
    };
    bench.dialogs.ask({"Save your changes?",
                       fmt::format("\"{}\" has edits that are not saved.", bench.state.mod_name()),
                       {{"Save and leave", save}, {"Leave without saving", discard}, {"Cancel"}}});
}

void add_file_commands(Workbench& bench) {
    const auto ask_for_stage = [&bench] {
        bench.cancel_gesture();
        bench.dialogs.ask_for_name("New stage", "It starts empty, and ready to fly.", "Make it",
                                   [&bench](const std::string& name) { bench.state.add_stage(name); });
    };
    Commands& commands = bench.commands;
    commands.add({"File", "New stage", {"Ctrl+N"}, ask_for_stage});
    commands.add({.menu = "File",
                  .name = "Save",
                  .keys = {"Ctrl+S"},
                  .run = [&bench] { save_all(bench); },
                  .while_typing = true});
    commands.add({.menu = "File",
                  .name = "Leave the editor",
                  .keys = {"Ctrl+Q"},
                  .run = [&bench] { ask_before_leaving(bench, [&bench] { bench.transition = ui::pop(); }); },
                  .starts_group = true});
    add_history_command(bench, "Undo", {"Ctrl+Z"}, &Document::undo_label, &Document::undo);
    add_history_command(bench, "Redo", {"Ctrl+Y", "Ctrl+Shift+Z"}, &Document::redo_label, &Document::redo);
    commands.add({"Edit", "Cancel or deselect", {"Escape"}, [&bench] {
                      if (!bench.cancel_gesture()) bench.state.selection.clear();
                  }});

    if (!bench.state.document.recovered().empty()) ask_about_recovery(bench);
    bench.updates.emplace_back([&bench, told = std::string{}](const ui::FrameInput&) mutable {
        const Document& document = bench.state.document;
        if (std::exchange(told, document.journal_fault()) != document.journal_fault() && !told.empty())
            bench.state.complain(told);
        if (!bench.dialogs.empty() || document.is_in_step()) return false;
        const std::vector<FileId> conflicts = document.conflicts();
        if (!conflicts.empty()) ask_about_conflict(bench, conflicts.front());
        return !conflicts.empty();
    });
}

}  // namespace starwake::editor
