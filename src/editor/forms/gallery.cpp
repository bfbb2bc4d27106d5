#include "gallery.hpp"

#include <starwake/load/file_names.hpp>
#include <starwake/pattern/sandbox.hpp>
#include <starwake/view/layout.hpp>

#include <fmt/format.h>

#include "definitions.hpp"
#include "form_icons.hpp"

namespace starwake::editor::forms {
namespace {

using load::Kind;

template <typename Definition>
std::pair<const Look*, Vec2> look_among(const Catalogue<Definition>& all, const std::string& id) {
    const Id<Definition> found = all.find(id);
    if (!found || all[found].look.frames.empty()) return {};
    return {&all[found].look, all[found].size};
}

std::vector<gfx::Point> sketch_of(const pattern::Program& program) {
    constexpr int ticks = 110;
    constexpr std::size_t most_bullets = 2000, most_dots = 90;
    pattern::PatternSandbox sandbox{program, {}};
    std::vector<gfx::Point> dots;
    for (int tick = 1; tick <= ticks && sandbox.bullets().size() < most_bullets; ++tick) {
        sandbox.step();
        if (tick % 10 != 0 || sandbox.bullets().size() <= dots.size()) continue;
        dots.clear();
        for (const auto& bullet : sandbox.bullets())
            dots.push_back(view::to_point(bullet.position - sandbox.home));
        if (dots.size() >= most_dots / 3) break;
    }
    dots.resize(std::min(dots.size(), most_dots));
    float reach = 1;
    for (const gfx::Point dot : dots) reach = std::max({reach, std::abs(dot.x), std::abs(dot.y)});
    for (gfx::Point& dot : dots) dot = dot * (1 / reach);
    return dots;
}

bool is_heard(Kind kind) {
    return kind == Kind::sound || kind == Kind::music;
}

Icon icon_of(Kind kind) {
    if (is_heard(kind)) return kind == Kind::sound ? marks::speaker : marks::note;
    return kind == Kind::path ? marks::route : kind == Kind::monster ? icons::polygon : marks::page;
}

}  // namespace

bool matches_search(std::string_view text, std::string_view search) {
    const std::string all = load::lowercase(text), wanted = load::lowercase(search);
    for (std::size_t from = 0, to = 0; from < wanted.size(); from = to + 1) {
        to = std::min(wanted.find(' ', from), wanted.size());
        if (all.find(wanted.substr(from, to - from)) == std::string::npos) return false;
    }
    return true;
}

std::pair<const Look*, Vec2> look_in(const Content& content, const FileId& file) {
    if (file.kind == Kind::monster) return look_among(content.monsters, file.id);
    if (file.kind == Kind::bullet) return look_among(content.bullets, file.id);
    if (file.kind == Kind::ship) return look_among(content.ships, file.id);
    if (file.kind == Kind::pickup) return look_among(content.pickups, file.id);
    return {};
}

void Gallery::draw_pattern(const std::string& id, gfx::Rect area) {
    const Content* content = bench_.state.live.catalogue();
    const PatternId found = content != nullptr ? content->patterns.find(id) : PatternId{};
    if (!found) return;
    Sketch& sketch = sketches_[id];
    // The catalogue may be older than the file until all loading is over.
    const std::uint64_t revision = bench_.state.document.revision({Kind::pattern, id});
    if (sketch.revision == 0 ||
        (sketch.revision != revision && !bench_.state.busy() && !bench_.state.loading_paused))
        sketch = {revision, sketch_of(content->patterns[found].program)};
    for (const gfx::Point dot : sketch.dots)
        fill(gfx::Rect::around(area.centre() + dot * (area.width / 2 - 1), {px(2), px(2)}), theme::hostile);
}

void Gallery::draw_picture(const FileId& file, gfx::Rect area) {
    if (!bench_.state.document.exists(file))
        return draw_icon(icons::warning, area.centre(), area.width * 0.7f, theme::fire);
    if (file.kind == Kind::sprite) return draw_thumbnail(file.id, area);
    if (file.kind == Kind::pattern) return draw_pattern(file.id, area);
    if (const Content* content = bench_.state.catalogue()) {
        const auto [look, size] = look_in(*content, file);
        if (look != nullptr) return draw_thumbnail(*look, size, area);
    }
    draw_icon(icon_of(file.kind), area.centre(), std::min(area.width, px(18)), theme::muted);
}

void Gallery::draw_entry(const FileId& file, gfx::Rect area, std::string_view note) {
    draw_picture(file, gfx::Rect{area.x + px(2), area.y, area.height, area.height}.inset(px(2)));
    draw_here([area, gap = px(6), name = file.id, aside = std::string{note}, plain = gui_text(theme::text),
               dim = gui_text(theme::muted, gfx::Align::right, 0.86f)](const gfx::Canvas& canvas) {
        const float room = area.width - area.height - 2 * gap, y = area.centre().y;
        const float used =
            canvas.text(canvas.elide(name, room, plain), {area.x + area.height + gap, y}, plain);
        if (canvas.measure(aside, dim) <= room - used - gap) canvas.text(aside, {area.right() - gap, y}, dim);
    });
}

bool Gallery::show_row(const FileId& file, std::string_view note, bool chosen, float width) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    const std::string id = fmt::format("{} {}", static_cast<int>(file.kind), file.id);
    const bool clicked = ImGui::InvisibleButton(id.c_str(), {std::max(width, 1.0f), px(32)});
    ImGui::PopStyleVar();
    if (!ImGui::IsItemVisible()) return clicked;
    if (chosen || ImGui::IsItemHovered())
        fill(item_rect(), chosen ? gfx::mix(theme::slate, theme::accent, 0.22f) : theme::rule, px(3));
    draw_entry(file, item_rect(), note);
    return clicked;
}

void Gallery::show_listen_button(const FileId& file) {
    if (track_frame_ + 1 < ImGui::GetFrameCount()) track_.clear();
    const bool is_playing = file.kind == Kind::music && track_ == file.id;
    ImGui::PushID(file.id.c_str());
    const bool clicked = icon_button("Listen", is_playing ? marks::stop : icons::play);
    ImGui::PopID();
    if (clicked && file.kind == Kind::sound) bench_.state.context.sound(file.id);
    if (file.kind != Kind::music) return;
    if (clicked) track_ = is_playing ? "" : file.id;
    if (track_ != file.id) return;
    track_frame_ = ImGui::GetFrameCount();
    bench_.listening = track_;
}

void Gallery::show_choices(const FileId& chosen, const std::function<void(const std::string&)>& choose) {
    if (ImGui::IsWindowAppearing()) {
        search_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(px(280));
    const bool entered =
        ImGui::InputTextWithHint("##search", "Search", &search_, ImGuiInputTextFlags_EnterReturnsTrue);
    std::vector<const load::File*> found;
    for (const auto& [id, file] : bench_.state.document.files().all(chosen.kind)) {
        // A track's layer is mixed into it, and is not music by itself.
        const bool is_layer = chosen.kind == Kind::music && id.ends_with(".layer");
        if (!is_layer && matches_search(id, search_)) found.push_back(&file);
    }
    std::ranges::stable_sort(found, {}, [&](const load::File* file) {
        return std::pair{file->id != search_, !file->from_mod};
    });
    const load::File* picked = entered && !found.empty() ? found.front() : nullptr;
    ImGui::BeginChild("choices", {px(280), px(300)});
    if (found.empty()) label("Nothing has that name.", theme::muted);
    for (const load::File* file : found) {
        const float width = room_left().width - (is_heard(chosen.kind) ? ImGui::GetFrameHeight() : 0);
        if (show_row({chosen.kind, file->id}, file->from_mod ? "yours" : "", file->id == chosen.id, width))
            picked = file;
        if (!is_heard(chosen.kind)) continue;
        ImGui::SameLine(0, 0);
        show_listen_button({chosen.kind, file->id});
    }
    ImGui::EndChild();
    const std::optional<Starter> starter = starter_for(chosen.kind);
    if (starter && button("new", {icons::plus, fmt::format("New {}", load::facts_of(chosen.kind).noun)})) {
        ask_for_new(bench_, *starter, [choose](const FileId& made) { choose(made.id); });
        ImGui::CloseCurrentPopup();
    }
    if (!load::affects_play(chosen.kind)) label("Drop a file on the window to add your own.", theme::muted);
    if (picked == nullptr) return;
    choose(std::string{picked->id});
    ImGui::CloseCurrentPopup();
}

void Gallery::show_picker(const FileId& chosen, std::string_view placeholder, float width,
                          const std::function<void(const std::string&)>& choose) {
    const std::optional<Starter> starter = starter_for(chosen.kind);
    const bool exists = bench_.state.document.exists(chosen);
    const bool has_button = starter || (exists && is_heard(chosen.kind));
    const float side = ImGui::GetFrameHeight();
    if (ImGui::InvisibleButton("pick", {std::max(width - (has_button ? side : 0), 1.0f), side}))
        ImGui::OpenPopup("choices");
    const gfx::Rect area = item_rect();
    fill(area, ImGui::IsItemHovered() ? shade::line : theme::space, px(3));
    if (chosen.id.empty()) {
        write_within(placeholder, area.inset(px(8)), theme::disabled);
    } else if (ImGui::IsItemVisible()) {
        draw_entry(chosen, area);
        tooltip(chosen.id);
    }
    if (has_button) ImGui::SameLine(0, 0);
    if (has_button && !starter) show_listen_button(chosen);
    if (starter && exists && icon_button("Edit " + chosen.id, marks::pencil)) open_file(bench_, chosen);
    if (starter && !exists &&
        icon_button(fmt::format("New {}", load::facts_of(chosen.kind).noun), icons::plus))
        ask_for_new(bench_, *starter, [choose](const FileId& made) { choose(made.id); });
    if (!ImGui::BeginPopup("choices")) return;
    show_choices(chosen, choose);
    ImGui::EndPopup();
}

}  // namespace starwake::editor::forms
