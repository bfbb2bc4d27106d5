// The library lists the mod's files and the game's, and makes new ones.

#include <starwake/load/file_names.hpp>

#include "forms/definitions.hpp"
#include "forms/form_icons.hpp"
#include "forms/gallery.hpp"
#include "parts.hpp"

namespace starwake::editor {
namespace {

using load::Kind;

constexpr std::pair<Kind, const char*> shelves[] = {{Kind::monster, "Monsters"},
                                                    {Kind::pattern, "Patterns"},
                                                    {Kind::path, "Paths"},
                                                    {Kind::bullet, "Bullets"},
                                                    {Kind::ship, "Ships"},
                                                    {Kind::pickup, "Pickups"},
                                                    {Kind::settings, "Rules and campaign"},
                                                    {Kind::sprite, "Sprites"},
                                                    {Kind::sound, "Sounds"},
                                                    {Kind::music, "Music"}};
constexpr std::pair<Starter, const char*> new_commands[] = {
    {Starter::monster, "New monster"}, {Starter::boss, "New boss"},     {Starter::pattern, "New pattern"},
    {Starter::path, "New path"},       {Starter::bullet, "New bullet"}, {Starter::ship, "New ship"},
    {Starter::pickup, "New pickup"}};

class Library final : public Panel {
public:
    explicit Library(Workbench& bench) : bench_{bench}, gallery_{bench} {}

    std::string title() const override { return "Library"; }
    Place place() const override { return Place::left; }

    void show() override {
        show_buttons();
        ImGui::SetNextItemWidth(-1);
        ImGui::InputTextWithHint("##search", "Search", &search_, ImGuiInputTextFlags_AutoSelectAll);
        ImGui::BeginChild("files");
        heading("In this mod");
        if (list(true) == 0 && search_.empty())
            paragraph("Nothing yet. Make something new, or change one of the game's.");
        ImGui::Spacing();
        heading("The game's");
        if (search_.empty()) choose_shelf();
        list(false);
        ImGui::EndChild();
    }

private:
    void show_buttons() {
        if (button("new", {icons::plus, "New"})) ImGui::OpenPopup("starters");
        ImGui::SameLine();
        bench_.commands.show_button("Import a picture or sound", {forms::marks::inward, "Import"});
        if (!ImGui::BeginPopup("starters")) return;
        for (const auto& [starter, name] : new_commands) {
            if (ImGui::MenuItem(name)) forms::ask_for_new(bench_, starter);
        }
        ImGui::EndPopup();
    }

    void choose_shelf() {
        ImGui::SetNextItemWidth(-1);
        drop_down("##shelf", shelves[shelf_].second, [&] {
            for (std::size_t i = 0; i < std::size(shelves); ++i) {
                if (ImGui::Selectable(shelves[i].second, i == shelf_)) shelf_ = i;
            }
        });
    }

    /// Returns how many there are. A search goes through every kind.
    std::size_t list(bool in_mod) {
        std::vector<FileId> found;
        const bool of_every_kind = in_mod || !search_.empty();
        for (const auto& [kind, name] : shelves) {
            if (!of_every_kind && kind != shelves[shelf_].first) continue;
            for (const auto& [id, file] : bench_.state.document.files().all(kind)) {
                if (file.from_mod == in_mod && FileId{kind, id} != manifest_file &&
                    (search_.empty() || forms::matches_search(id + ' ' + name, search_)))
                    found.push_back({kind, id});
            }
        }
        for (const FileId& file : found) show_file(file, of_every_kind);
        return found.size();
    }

    void show_file(const FileId& file, bool with_kind) {
        const std::string_view noun = load::facts_of(file.kind).noun;
        if (gallery_.show_row(file, with_kind ? noun : "", bench_.state.open == file, room_left().width))
            forms::open_file(bench_, file);
        tooltip(file.id, {}, noun);
        if (!ImGui::BeginPopupContextItem()) return;
        forms::show_file_menu(bench_, file);
        ImGui::EndPopup();
    }

    Workbench& bench_;
    forms::Gallery gallery_;
    std::string search_;
    std::size_t shelf_ = 0;
};

}  // namespace

void add_library(Workbench& bench) {
    for (const auto& [starter, name] : new_commands) {
        bench.commands.add({.menu = "File",
                            .name = name,
                            .run = [&bench, sort = starter] { forms::ask_for_new(bench, sort); },
                            .starts_group = starter == Starter::monster});
    }
    bench.panels.push_back(std::make_unique<Library>(bench));
}

}  // namespace starwake::editor
