// A picture or a sound that is dropped on the window joins the mod, and is offered for use.

#include "importing.hpp"

#include <starwake/load/file_names.hpp>

#include <fmt/format.h>

#include "forms/definitions.hpp"
#include "forms/gallery.hpp"
#include "parts.hpp"

namespace starwake::editor {
namespace {

using load::Kind;

void refuse_if_unusable(const EditorState& state, const FileId& file, const std::string& name) {
    load::Files alone;
    alone.put(*state.document.files().find(file.kind, file.id));
    load::Diagnostics faults;
    state.environment.sharing.check_art(alone, faults, load::ignore_progress);
    const auto first = std::ranges::find(faults.all(), load::Severity::error, &load::Diagnostic::severity);
    if (first != faults.all().end()) throw UserError{fmt::format("{}: {}", name, first->message)};
}

/// Returns the key by which the owner would use such a file, or null.
const char* key_for_art(Kind owner, Kind art) {
    if (art == Kind::music) return owner == Kind::stage || owner == Kind::monster ? "music" : nullptr;
    if (art == Kind::sound)
        return owner == Kind::monster                           ? "death_sound"
               : owner == Kind::bullet || owner == Kind::pickup ? "sound"
                                                                : nullptr;
    return owner == Kind::monster || owner == Kind::bullet || owner == Kind::pickup || owner == Kind::ship
               ? "sprite"
               : nullptr;
}

void use_art(EditorState& state, const FileId& owner, const char* key, const FileId& art) {
    forms::edit_file(state, owner, "Use " + art.id, [&] {
        state.document.set(owner, {key}, art.id);
        // The old picture's frames do not fit the new one.
        if (art.kind == Kind::sprite) state.document.erase(owner, {"frame_size"});
    });
}

/// Throws UserError.
FileId import_art(EditorState& state, const std::filesystem::path& source, std::optional<Kind> kind = {}) {
    const std::string name = to_utf8(source.filename());
    FileId art;
    forms::edit_or_throw(state, "Import " + name, [&] {
        art = state.document.import_file(source, kind);
        refuse_if_unusable(state, art, name);
    });
    state.say(
        fmt::format("{} joined your mod as the {} \"{}\".", name, load::facts_of(art.kind).noun, art.id));
    return art;
}

void offer_art(Workbench& bench, const FileId& art, const std::filesystem::path& source) {
    EditorState& state = bench.state;
    std::vector<DialogChoice> choices;
    const auto offer = [&](std::string words, const std::function<void()>& act) {
        choices.push_back({std::move(words), [act] {
                               act();
                               return true;
                           }});
    };
    const FileId owner = state.open.value_or(state.stage_file());
    if (const char* key = key_for_art(owner.kind, art.kind))
        offer(art.kind == Kind::sound && owner.kind == Kind::monster ? "Play it when " + owner.id + " dies"
                                                                     : "Use it for " + owner.id,
              [&state, owner, key, art] { use_art(state, owner, key, art); });
    if (art.kind == Kind::sprite)
        offer("Make a monster of it", [&bench, art] { make_monster_of(bench, art); });
    if (choices.empty()) choices.push_back({"Keep it"});
    if (art.kind != Kind::sprite) {
        const Kind other = art.kind == Kind::music ? Kind::sound : Kind::music;
        offer(other == Kind::music ? "It is music" : "It is a sound", [&bench, art, source, other] {
            bench.state.edit("Import " + art.id, [&] {
                bench.state.document.remove_file(art);
                offer_art(bench, import_art(bench.state, source, other), source);
            });
        });
    }
    choices.push_back({choices.front().choose ? "Just keep it" : "Close"});
    const auto show = [art, gallery = std::make_shared<forms::Gallery>(bench)] {
        if (art.kind != Kind::sprite) return gallery->show_listen_button(art);
        ImGui::Dummy({room_left().width, px(120)});
        gallery->draw_picture(art, item_rect());
    };
    bench.dialogs.ask(
        {.title = fmt::format("The {} \"{}\" is in your mod", load::facts_of(art.kind).noun, art.id),
         .choices = std::move(choices),
         .widgets = show,
         .width = 520});
}

/// File managers put quotes round a path that they copy.
std::filesystem::path pasted_path(std::string_view text) {
    constexpr std::string_view padding = " \t\r\n\"'";
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return path_from_utf8(text.substr(0, text.find_last_not_of(padding) + 1));
}

}  // namespace

void make_monster_of(Workbench& bench, const FileId& sprite) {
    EditorState& state = bench.state;
    const gfx::Size natural = state.context.art.natural_size(sprite.id);
    const float longer = std::max({natural.width, natural.height, 1.0f});
    const gfx::Size size = natural * (std::clamp(longer, 40.0f, 96.0f) / longer);
    state.edit("New monster", [&] {
        const FileId monster = state.document.create(Starter::monster, load::bare_name(sprite.id));
        state.document.set(monster, {"sprite"}, sprite.id);
        state.document.set(
            monster, {"size"},
            Value::list({std::max(1L, std::lround(size.width)), std::max(1L, std::lround(size.height))}));
        forms::open_file(bench, monster);
    });
}

void add_importing(Workbench& bench) {
    bench.drop_takers.emplace_back([&bench](const std::filesystem::path& path) {
        bench.state.attempt([&] {
            const FileId art = import_art(bench.state, path);
            // Of several that are dropped together, only the first is asked about.
            if (bench.dialogs.empty()) offer_art(bench, art, path);
        });
        return true;
    });
    bench.commands.add(
        {"File", "Import a picture or sound", {"Ctrl+I"}, [&bench] {
             bench.cancel_gesture();
             bench.dialogs.ask_for_name(
                 "Import a picture or sound", "Drop its file on the window, or paste its path here.",
                 "Import it", [&bench](const std::string& path) {
                     offer_art(bench, import_art(bench.state, pasted_path(path)), pasted_path(path));
                 });
         }});
}

}  // namespace starwake::editor
