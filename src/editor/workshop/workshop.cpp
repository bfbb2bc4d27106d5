// The workshop takes the stage's place while a definition is open: its form, beside the thing at work.

#include <starwake/load/file_names.hpp>
#include <starwake/ui/view_options.hpp>

#include <fmt/format.h>

#include "audition.hpp"
#include "forms/definitions.hpp"
#include "forms/form.hpp"
#include "importing.hpp"
#include "monster_board.hpp"
#include "parts.hpp"
#include "views/preview.hpp"

namespace starwake::editor {
namespace {

constexpr const char* workshop_tab = "Workshop";

class Workshop final : public Panel {
public:
    explicit Workshop(Workbench& bench) : bench_{bench}, state_{bench.state} {}

    std::string title() const override { return workshop_tab; }
    Place place() const override { return Place::centre; }
    bool wanted() const override { return !visited_.empty(); }

    bool is_on_show() const { return wanted() && bench_.centre_tab == workshop_tab; }

    void go_back() {
        visited_.pop_back();
        state_.open = known_ = visited_.empty() ? std::nullopt : std::optional{visited_.back().file};
        if (visited_.empty()) return leave();
        board_.phase = visited_.back().phase;
        if (board_.phase > 0) form_.reveal({"phase", board_.phase});
    }

    bool update(const ui::FrameInput& frame) {
        const bool moved = follow_open();
        // A drag is quicker to show while the stage is not being loaded too.
        if (std::exchange(pauses_loading_, is_dragging_ && is_on_show()) != pauses_loading_)
            state_.loading_paused = pauses_loading_;
        if (!is_on_show() || !Audition::can_show(visited_.back().file.kind)) return moved;
        // The key that plays the stage plays what is on show in its place.
        if (std::exchange(state_.playing, false)) audition_.playing = !audition_.playing;
        bool stirring = moved;
        state_.attempt([&] {
            stirring =
                audition_.update(state_.document, {visited_.back().file, board_.phase, state_.run.difficulty},
                                 frame.elapsed) ||
                moved;
        });
        return stirring;
    }

    void show() override {
        const FileId file = visited_.back().file;
        is_dragging_ = ImGui::IsAnyItemActive() && ImGui::IsAnyMouseDown();
        // What is opened in one frame is only loaded before the next picture.
        const bool is_loaded = audition_.file() == file;
        show_header(file);
        if (!state_.document.exists(file)) return;
        if (!load::is_definition(file.kind)) return show_art(file);
        const float room = room_left().width;
        if (Audition::can_show(file.kind)) {
            ImGui::BeginChild("at work", {std::max(room - std::min(px(350), room / 2), 1.0f), 0}, false,
                              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
            if (is_loaded) file.kind == load::Kind::monster ? show_monster(file) : show_audition();
            ImGui::EndChild();
            ImGui::SameLine();
        }
        ImGui::BeginChild("form", {std::min(room_left().width, px(520)), 0}, false,
                          ImGuiWindowFlags_AlwaysUseWindowPadding);
        show_form(file);
        ImGui::EndChild();
    }

private:
    struct Visit {
        FileId file;
        std::size_t phase = 0;
    };

    void leave() { bench_.wanted_tab = Workbench::stage_tab; }

    void visit(const FileId& file) {
        if (!is_on_show()) visited_.clear();
        if (!visited_.empty()) visited_.back().phase = board_.phase;
        if (visited_.empty() || visited_.back().file != file) {
            visited_.push_back({file});
            board_.phase = 0;
        }
        bench_.wanted_tab = workshop_tab;
        state_.playing = false;
    }

    void take_wanted_key() {
        // To open a file with one of its values selected is to ask for that key.
        if (state_.open != known_ && state_.selection.size() == 1 &&
            state_.selection.front().file == state_.open)
            bench_.wanted_key = std::exchange(state_.selection, {}).front();
        if (!bench_.wanted_key || bench_.wanted_key->file.kind == load::Kind::stage) return;
        const Item key = *std::exchange(bench_.wanted_key, std::nullopt);
        state_.open = known_ = key.file;
        visit(key.file);
        form_.reveal(key.path);
        if (key.path.size() > 1 && key.path[0] == "phase" && !key.path[1].is_key())
            board_.phase = key.path[1].index();
    }

    /// Keeps EditorState::open set exactly while this is on show. Returns true if the tab is to change.
    bool follow_open() {
        const bool was_asked = state_.open != known_;
        take_wanted_key();
        if (state_.open && state_.open->kind == load::Kind::stage)
            bench_.choose_stage(std::exchange(state_.open, known_)->id);
        if (state_.open && state_.open != known_) visit(*state_.open);
        const bool was_on_show = is_on_show();
        std::erase_if(visited_, [&](const Visit& each) { return !state_.document.exists(each.file); });
        if (was_on_show && visited_.empty()) leave();
        const bool is_coming = wanted() && bench_.wanted_tab == workshop_tab;
        if (!wanted() && bench_.wanted_tab == workshop_tab) leave();
        state_.open = known_ = is_coming || is_on_show() ? std::optional{visited_.back().file} : std::nullopt;
        keep_selection_safe();
        return was_asked || is_coming || was_on_show != is_on_show();
    }

    /// Keys such as Delete must not reach what is selected on a stage that cannot be seen.
    void keep_selection_safe() {
        if (state_.open && !state_.selection.empty()) {
            put_by_ = std::exchange(state_.selection, {});
            put_by_revision_ = state_.document.revision(state_.stage_file());
        }
        if (state_.open || put_by_.empty()) return;
        if (state_.selection.empty() && put_by_.front().file == state_.stage_file() &&
            put_by_revision_ == state_.document.revision(state_.stage_file()))
            state_.selection = put_by_;
        put_by_.clear();
    }

    void show_header(const FileId& file) {
        const Document& document = state_.document;
        const bool goes_back = button(
            "back", {icons::back, visited_.size() > 1 ? "Back to " + visited_[visited_.size() - 2].file.id
                                                      : "Back to the stage"});
        tooltip("Back", "Alt+Left");
        divider();
        ImGui::AlignTextToFramePadding();
        label(file.id, theme::accent);
        ImGui::SameLine();
        label(fmt::format(
                  fmt::runtime(document.is_in_mod(file)
                                   ? document.is_in_game(file) ? "your {}, in place of the game's" : "your {}"
                                   : "the game's {}; changing it copies it into your mod"),
                  load::facts_of(file.kind).noun),
              theme::muted);
        ImGui::SameLine();
        forms::more_menu([&] { forms::show_file_menu(bench_, file); });
        if (goes_back) go_back();
    }

    void show_form(const FileId& file) {
        const load::File* listed = state_.document.files().find(file.kind, file.id);
        if (listed == nullptr) return;
        if (!load::lowercase(listed->name).ends_with(".toml"))
            return paragraph(
                "This pattern is written in BulletML, which has no form. Change it in a text editor, and the "
                "preview follows.");
        form_.show({file, &keys_of(file)}, state_.live.diagnostics());
    }

    void show_art(const FileId& file) {
        if (file.kind != load::Kind::sprite) return gallery_.show_listen_button(file);
        if (button("monster", {icons::plus, "Make a monster of it"})) make_monster_of(bench_, file);
        fill(room_left(), shade::well);
        gallery_.draw_picture(file, room_left().inset(px(16)));
    }

    void show_monster(const FileId& file) {
        board_.show_phases(file);
        ImGui::BeginGroup();
        const float width = std::floor(room_left().width * 0.5f);
        board_.show_tools(file);
        board_.show(file, audition_.content(),
                    {room_left().x, room_left().y, std::max(width, 1.0f), room_left().height});
        ImGui::EndGroup();
        ImGui::SameLine();
        ImGui::BeginGroup();
        show_audition();
        ImGui::EndGroup();
    }

    void show_audition_controls() {
        if (icon_button(audition_.playing ? "Pause" : "Play", audition_.playing ? icons::pause : icons::play))
            audition_.playing = !audition_.playing;
        ImGui::SameLine(0, 0);
        if (icon_button("Start again", icons::to_start)) audition_.restart();
        ImGui::SameLine();
        ImGui::SetNextItemWidth(px(92));
        choose_difficulty(state_.run.difficulty);
        ImGui::SameLine();
        bench_.commands.show_button("Hitboxes", {icons::hitbox});
        if (const sim::World* world = audition_.world()) {
            ImGui::SameLine();
            label(fmt::format("Bullets: {}", world->bullets.size()), theme::muted);
        }
    }

    void show_audition() {
        show_audition_controls();
        const gfx::Rect area = room_left();
        fill(area, shade::well);
        const float sixth = std::floor(std::min(area.width / 6, area.height / 7));
        if (sixth < 1) return;
        const gfx::Rect field{std::floor(area.centre().x - 3 * sixth),
                              std::floor(area.centre().y - 3.5f * sixth), 6 * sixth, 7 * sixth};
        ImGui::InvisibleButton("field", {area.width, area.height});
        if (ImGui::IsItemActive()) {
            const gfx::Point at = (to_point(ImGui::GetIO().MousePos) - gfx::Point{field.x, field.y}) *
                                  (field_width / field.width);
            audition_.ship = {std::lround(std::clamp<float>(at.x, 20, field_width - 20)),
                              std::lround(std::clamp<float>(at.y, 20, field_height - 20))};
        }
        view::ViewOptions options = ui::with_settings(
            {.hud = false, .notices = false, .results = false, .hitboxes = state_.hitboxes}, state_.context);
        options.shake = 0;
        draw_here([this, field, options](const gfx::Canvas& window) {
            audition_.draw(window.clipped(field), options);
        });
        write_within("Drag the ship.", {area.x + px(8), area.bottom() - px(24), area.width - px(16), px(22)},
                     theme::muted);
        if (audition_.fault()) draw_fault(*audition_.fault(), audition_.world() != nullptr, area);
    }

    Workbench& bench_;
    EditorState& state_;
    forms::Form form_{bench_};
    forms::Gallery gallery_{bench_};
    MonsterBoard board_{bench_, [this](const KeyPath& path) { form_.reveal(path); }};
    Audition audition_{state_.environment.host.decode_image};
    std::vector<Visit> visited_;  ///< The last is on show, and the others lead back from it.
    std::optional<FileId> known_;
    std::vector<Item> put_by_;
    std::uint64_t put_by_revision_ = 0;
    bool is_dragging_ = false, pauses_loading_ = false;
};

}  // namespace

void add_workshop(Workbench& bench) {
    auto owned = std::make_unique<Workshop>(bench);
    Workshop* workshop = owned.get();
    bench.commands.add({.menu = "View",
                        .name = "Back",
                        .keys = {"Alt+Left"},
                        .run = [workshop] { workshop->go_back(); },
                        .enabled = [workshop] { return workshop->is_on_show(); },
                        .starts_group = true});
    bench.updates.emplace_back([workshop](const ui::FrameInput& frame) { return workshop->update(frame); });
    bench.panels.push_back(std::move(owned));
}

}  // namespace starwake::editor
