#include "monster_board.hpp"

#include <starwake/view/layout.hpp>

#include <fmt/format.h>

#include <numbers>

#include "forms/definitions.hpp"
#include "forms/field_advice.hpp"

namespace starwake::editor {
namespace {

constexpr float farthest_offset = 2048;
constexpr double wall_brush = 12;

gfx::Point turned_by(gfx::Point point, float degrees) {
    const float radians = degrees * std::numbers::pi_v<float> / 180, c = std::cos(radians),
                s = std::sin(radians);
    return {point.x * c - point.y * s, point.x * s + point.y * c};
}

gfx::Point flipped_if(bool mirrored, gfx::Point point) {
    return {mirrored ? -point.x : point.x, point.y};
}

/// One number stands for both.
gfx::Point pair_at(const Value& table, const char* key, gfx::Point fallback = {}) {
    const Value* pair = table.child(key);
    if (pair == nullptr) return fallback;
    const auto number = [&](int i) {
        return static_cast<float>(
            std::clamp<double>((pair->child(i) != nullptr ? pair->child(i) : pair)->number(),
                               -farthest_offset, farthest_offset));
    };
    return {number(0), number(1)};
}

Value pair_value(gfx::Point point) {
    return Value::list({std::lround(point.x), std::lround(point.y)});
}

/// A Figure is a monster or a part where it starts, in px from the monster's centre.
struct Figure {
    const MonsterDef* kind;
    std::size_t phase = 0;
    gfx::Point centre;
    float turn = 0;
    bool mirrored = false;
};

/// Adds the figure and all that it carries, in the order of drawing.
void gather_figures(const Content& content, const Figure& figure, std::vector<Figure>& figures,
                    Difficulty difficulty, std::size_t& room) {
    const auto add_parts = [&](bool below) {
        for (const std::vector<Part>* parts :
             {&figure.kind->parts, &figure.kind->phases[figure.phase].parts}) {
            for (const Part& part : *parts) {
                if (part.below != below || !part.present[difficulty] || room == 0) continue;
                const bool mirrored = part.mirrored != figure.mirrored;
                const float turn = figure.turn + std::ldexp(static_cast<float>(part.turn.raw()), -32) *
                                                     (mirrored ? -360.0f : 360.0f);
                const gfx::Point centre =
                    figure.centre + turned_by(flipped_if(mirrored, view::to_point(part.offset)), turn);
                gather_figures(content, {&content.monsters[part.monster], 0, centre, turn, mirrored}, figures,
                               difficulty, --room);
            }
        }
    };
    add_parts(true);
    figures.push_back(figure);
    add_parts(false);
}

/// The zoom goes by steps, since each size of a sprite is rasterised afresh.
float zoom_to_fit(const std::vector<Figure>& figures, const std::vector<gfx::Point>& handles,
                  gfx::Rect area) {
    gfx::Point reach{20, 20};
    const auto take_in = [&](gfx::Point centre, Vec2 size) {
        reach = {std::max(reach.x, std::abs(centre.x) + to_float(size.x) / 2),
                 std::max(reach.y, std::abs(centre.y) + to_float(size.y) / 2)};
    };
    for (const Figure& figure : figures) {
        take_in(figure.centre, figure.kind->extent());
        for (const Ornament& ornament : figure.kind->look.ornaments)
            take_in(figure.centre + view::to_point(ornament.offset), ornament.size);
    }
    for (const gfx::Point handle : handles) take_in(handle, {});
    const float fit = 0.43f * std::min(area.width / reach.x, area.height / reach.y);
    return std::exp2(std::floor(3 * std::log2(std::clamp(fit, 0.02f, 4.0f))) / 3);
}

void draw_figures(const gfx::Canvas& board, const std::vector<Figure>& figures) {
    for (const Figure& figure : figures) {
        const std::optional<Look>& own = figure.kind->phases[figure.phase].look;
        const Look& look = own ? *own : figure.kind->look;
        if (!look.frames.empty())
            view::draw_still(board, look, figure.centre, view::to_size(figure.kind->size), figure.mirrored,
                             figure.turn);
    }
    for (const Figure& figure : figures) {
        if (figure.kind->role == Role::scenery) continue;
        board.outline(
            gfx::Rect::around(figure.centre, view::to_size(figure.kind->size - figure.kind->inset * 2)),
            1 / board.scale(), gfx::faded(theme::hostile, 0.8f));
    }
}

void draw_graph_paper(const Placement& view) {
    const gfx::Rect area = view.area;
    fill(area, shade::well);
    const float spacing = view.zoom * (view.zoom > 0.7f ? 20.0f : view.zoom > 0.14f ? 100.0f : 500.0f);
    for (int i = 0;
         static_cast<float>(i) * spacing<std::max(area.width, area.height) / 2; i = i> 0 ? -i : 1 - i) {
        const gfx::Point at = view.origin + gfx::Point{spacing, spacing} * static_cast<float>(i);
        fill({std::floor(at.x), area.y, 1, area.height}, i == 0 ? theme::rule : shade::panel);
        fill({area.x, std::floor(at.y), area.width, 1}, i == 0 ? theme::rule : shade::panel);
    }
}

/// Moves the keys of a gun that is written at the top of its phase into a table, where it can have an offset.
KeyPath list_plain_gun(Document& document, const FileId& monster, const KeyPath& phase) {
    Value gun;
    for (const char* key : {"pattern", "bullet", "delay", "every"}) {
        if (const Value* value = document.get(monster, phase / key)) gun.set({key}, *value);
    }
    // The plain gun fires first.
    document.insert(monster, phase / "gun", 0, gun);
    for (const std::string& key : gun.keys()) document.erase(monster, phase / key);
    return phase / "gun" / 0;
}

}  // namespace

KeyPath MonsterBoard::phase_path(const Value& root) const {
    const std::vector<KeyPath> phases = forms::item_paths(root, {"phase"});
    return phases.empty() ? KeyPath{} : phases[std::min(phase, phases.size() - 1)];
}

std::vector<MonsterBoard::Handle> MonsterBoard::handles_of(const Value& root, const MonsterDef& kind) const {
    const gfx::Point corner = pair_at(root, "size", view::to_point(kind.size)) * 0.5f;
    std::vector<Handle> handles{
        {.sort = Handle::Sort::size, .at = corner, .name = "Its size"},
        {.sort = Handle::Sort::hitbox, .at = pair_at(root, "inset") - corner, .name = "Its hitbox"}};
    const KeyPath own = phase_path(root);
    const auto add_all = [&](const KeyPath& list, Handle::Sort sort) {
        for (const KeyPath& path : forms::item_paths(root, list)) {
            const Value& table = *root.find(path);
            const auto is_on = [&](const char* key) {
                return table.child(key) != nullptr && table.child(key)->boolean();
            };
            const auto turn = static_cast<float>(
                table.child("turn") != nullptr ? std::clamp(table.child("turn")->number(), -360.0, 360.0)
                                               : 0);
            handles.push_back(
                {sort, path, flipped_if(is_on("mirror"), turned_by(pair_at(table, "offset"), turn)), turn,
                 is_on("mirror"), is_on("both_sides"),
                 fmt::format("{}: {}", forms::title_of(list.back().key()), forms::summary_of(table))});
        }
    };
    if (!own.empty()) add_all({"part"}, Handle::Sort::part);
    add_all(own / "part", Handle::Sort::part);
    if (root.find(own / "pattern") != nullptr || root.find(own / "bullet") != nullptr)
        handles.push_back({.sort = Handle::Sort::plain_gun, .table = own, .name = "Gun"});
    add_all(own / "gun", Handle::Sort::gun);
    return handles;
}

/// A new thing goes beside the others, so that each can be taken hold of.
void MonsterBoard::add(const FileId& monster, const std::string& key, Value table) {
    const Value& root = *state_.document.get(monster);
    const KeyPath list = phase_path(root) / key;
    const gfx::Point half = pair_at(root, "size", {40, 40}) * 0.5f;
    const auto count = static_cast<float>(forms::item_paths(root, list).size() % 6);
    table.set({"offset"}, pair_value(key == "gun" ? gfx::Point{count * half.x / 4, half.y * 0.6f}
                                                  : gfx::Point{half.x + 20, count * 30}));
    forms::edit_file(state_, monster, "Add " + key,
                     [&] { reveal_(list / state_.document.append(monster, list, table)); });
    painting_.reset();
}

void MonsterBoard::show_phases(const FileId& monster) {
    const Value* root = state_.document.get(monster);
    if (root == nullptr) return;
    const std::vector<KeyPath> phases = forms::item_paths(*root, {"phase"});
    const std::size_t count = std::max<std::size_t>(phases.size(), 1);
    phase = std::min(phase, count - 1);
    for (std::size_t i = 0; i < count; ++i) {
        const std::string number = std::to_string(i + 1);
        if (button(number, {.text = count > 4 ? number : "Phase " + number, .chosen = i == phase})) {
            phase = i;
            if (!phases.empty()) reveal_({"phase", i});
        }
        ImGui::SameLine(0, px(3));
        if (room_left().width < px(110)) ImGui::NewLine();
    }
    if (!button("add phase", {icons::plus, "Add phase"})) return;
    forms::edit_file(state_, monster, "Add phase", [&] {
        phase = forms::add_phase(state_.document, monster);
        reveal_({"phase", phase});
    });
}

void MonsterBoard::show_tools(const FileId& monster) {
    if (state_.document.get(monster) == nullptr) return ImGui::NewLine();
    if (button("add gun", {icons::plus, "Add gun"})) add(monster, "gun", Value::table({{"bullet", "orb"}}));
    ImGui::SameLine();
    if (button("add part", {icons::plus, "Add part"}))
        add(monster, "part", Value::table({{"monster", monster.id == "turret" ? "gunner" : "turret"}}));
    ImGui::SameLine();
    if (icon_button("Paint the walls that it carries", icons::brush, {}, painting_.has_value()))
        ImGui::OpenPopup("walls");
    if (!ImGui::BeginPopup("walls")) return;
    constexpr std::pair<const char*, std::optional<Wall>> modes[] = {{"Move guns and parts", std::nullopt},
                                                                     {"Paint rock", Wall::rock},
                                                                     {"Paint soft rock", Wall::soft},
                                                                     {"Paint fences", Wall::fence}};
    for (const auto& [name, wall] : modes) {
        if (ImGui::MenuItem(name, nullptr, painting_ == wall)) painting_ = wall;
    }
    ImGui::EndPopup();
}

void MonsterBoard::drag(const FileId& monster, const MonsterDef& kind, gfx::Point to) {
    Document& document = state_.document;
    const gfx::Point size = pair_at(*document.get(monster), "size", view::to_point(kind.size));
    const gfx::Point inset = pair_at(*document.get(monster), "inset");
    const auto within = [](gfx::Point point, gfx::Point low, gfx::Point high) {
        return pair_value({std::clamp(point.x, low.x, std::max(low.x, high.x)),
                           std::clamp(point.y, low.y, std::max(low.y, high.y))});
    };
    const gfx::Point most{farthest_offset, farthest_offset};
    if (held_->sort == Handle::Sort::size)
        return document.set(monster, {"size"}, within(to * 2, inset * 2 + gfx::Point{2, 2}, most));
    if (held_->sort == Handle::Sort::hitbox)
        return document.set(monster, {"inset"}, within(to + size * 0.5f, {}, size * 0.5f - gfx::Point{1, 1}));
    if (held_->sort == Handle::Sort::plain_gun) {
        held_ = {.sort = Handle::Sort::gun, .table = list_plain_gun(document, monster, held_->table)};
        reveal_(held_->table);
    }
    // Most things belong on the centre line.
    if (std::abs(to.x) * zoom_ < px(4) && !ImGui::GetIO().KeyAlt) to.x = 0;
    if (document.get(monster, held_->table) != nullptr)
        document.set(monster, held_->table / "offset",
                     within(turned_by(flipped_if(held_->mirrored, to), -held_->turn), most * -1, most));
}

void MonsterBoard::work_handles(const FileId& monster, const MonsterDef& kind, const Placement& view) {
    const gfx::Point pointer = view.to_stage(to_point(ImGui::GetIO().MousePos));
    if (held_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2))
        forms::edit_file(
            state_, monster, "Drag on " + monster.id, [&] { drag(monster, kind, pointer + grip_); }, "board");
    const std::vector<Handle> handles = handles_of(*state_.document.get(monster), kind);
    const Handle* nearest = nullptr;
    float least = px(14) / view.zoom;
    for (const Handle& handle : handles) {
        const float distance = std::hypot(handle.at.x - pointer.x, handle.at.y - pointer.y);
        if (distance > least || !ImGui::IsItemHovered() || held_) continue;
        least = distance;
        nearest = &handle;
    }
    for (const Handle& handle : handles) {
        const bool is_lit =
            &handle == nearest || (held_ && held_->sort == handle.sort && held_->table == handle.table);
        const gfx::Colour colours[] = {theme::text, theme::hostile, theme::accent, theme::fire, theme::fire};
        draw_here([=, colour = colours[static_cast<int>(handle.sort)],
                   radius = px(is_lit ? 8 : 6)](const gfx::Canvas& window) {
            const gfx::Point at = view.to_pixels(handle.at);
            if (handle.sort == Handle::Sort::size)
                window.outline(
                    gfx::Rect::around(view.origin, gfx::Size{handle.at.x, handle.at.y} * (2 * view.zoom)), 1,
                    gfx::faded(colour, 0.3f));
            if (handle.sort <= Handle::Sort::hitbox)
                return window.rect(gfx::Rect::around(at, {1.5f * radius, 1.5f * radius}), colour);
            if (handle.has_twin) window.ring(view.to_pixels(flipped_if(true, handle.at)), radius, 2, colour);
            window.disc(at, radius + 4, theme::space);
            window.ring(at, radius + 4, 1.5f, gfx::white);
            window.disc(at, radius, colour);
            window.disc(at, radius / 3, theme::space);
        });
    }
    if (nearest == nullptr) return;
    show_pointer(input::PointerShape::move);
    tooltip(nearest->name);
    if (!ImGui::IsItemClicked(ImGuiMouseButton_Left)) return;
    held_ = *nearest;
    grip_ = nearest->at - pointer;
    reveal_(nearest->sort > Handle::Sort::hitbox
                ? nearest->table
                : KeyPath{nearest->sort == Handle::Sort::size ? "size" : "inset"});
}

void MonsterBoard::paint(const FileId& monster, const MonsterDef& kind, const Placement& view) {
    const gfx::Point pixel = to_point(ImGui::GetIO().MousePos), at = view.to_stage(pixel);
    if (ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddCircle(to_vec(pixel), static_cast<float>(wall_brush / 2) * view.zoom,
                                              ink(theme::text));
    if (!ImGui::IsItemActive() || (!ImGui::IsItemActivated() && at == last_painted_)) return;
    const gfx::Point from = ImGui::IsItemActivated() ? at : last_painted_;
    last_painted_ = at;
    const Wall wall =
        ImGui::IsMouseDown(ImGuiMouseButton_Right) ? Wall::none : painting_.value_or(Wall::none);
    Document& document = state_.document;
    if (wall == Wall::none && !document.walls_file(monster)) return;
    const auto stroke = [&] {
        if (!document.walls_file(monster)) {
            // With walls, it would no longer take the sprite of its own ID.
            if (document.get(monster, {"sprite"}) == nullptr &&
                document.exists({load::Kind::sprite, monster.id}))
                document.set(monster, {"sprite"}, monster.id);
            document.create_walls(monster, kind.size.x.floor(), kind.size.y.floor());
        }
        const WallImage* image = document.walls(monster);
        if (image == nullptr) throw UserError{"This monster's wall image cannot be read."};
        document.paint(monster,
                       {.wall = wall,
                        .points = {image->from_field({from.x, from.y}), image->from_field({at.x, at.y})},
                        .size = wall_brush});
    };
    forms::edit_file(state_, monster, "Paint walls", stroke, "board");
}

void MonsterBoard::show(const FileId& monster, const Content* content, gfx::Rect area) {
    ImGui::InvisibleButton("board", {area.width, area.height},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    if (!ImGui::IsItemActive()) held_.reset();
    if (ImGui::IsItemDeactivated()) state_.document.seal();
    const MonsterId id = content != nullptr ? content->monsters.find(monster.id) : MonsterId{};
    if (!id || state_.document.get(monster) == nullptr) return fill(area, shade::well);
    const MonsterDef& kind = content->monsters[id];
    std::vector<Figure> figures;
    std::size_t room = 2000;
    gather_figures(*content, {&kind, std::min(phase, kind.phases.size() - 1)}, figures, state_.run.difficulty,
                   room);
    std::vector<gfx::Point> places;
    for (const Handle& handle : handles_of(*state_.document.get(monster), kind)) places.push_back(handle.at);
    if (!ImGui::IsItemActive()) zoom_ = zoom_to_fit(figures, places, area);
    const Placement view{area, {std::floor(area.centre().x), std::floor(area.centre().y)}, zoom_};
    ImGui::GetWindowDrawList()->PushClipRect({area.x, area.y}, {area.right(), area.bottom()}, true);
    draw_graph_paper(view);
    draw_here([this, view, figures, &kind](const gfx::Canvas& window) {
        const gfx::Canvas board = window.moved(view.origin).scaled(view.zoom);
        draw_figures(board, figures);
        if (!kind.walls) return;
        const gfx::Point size{static_cast<float>(kind.walls->width()),
                              static_cast<float>(kind.walls->height())};
        walls_.draw(board, *kind.walls, view::WallsStill::Kind::monster, kind.terrain.applied_to({}),
                    size * -0.5f);
    });
    painting_ ? paint(monster, kind, view) : work_handles(monster, kind, view);
    write_within(
        painting_ ? "The left button paints, and the right erases." : "Drag guns, parts and the two corners.",
        {area.x + px(8), area.bottom() - px(24), area.width - px(16), px(22)}, theme::muted);
    ImGui::GetWindowDrawList()->PopClipRect();
}

}  // namespace starwake::editor
