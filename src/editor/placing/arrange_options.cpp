// The bar of options above the stage, and the context menu.

#include "arranger.hpp"
#include "formations.hpp"

namespace starwake::editor::placing {
namespace {

constexpr int usual_members = 5;

void set_formation(Arranger& arranger, Formation shape) {
    arranger.change_waves("Change the formation", [&](Value& wave) {
        const auto members = static_cast<int>(members_of(wave).size());
        const int usual = shape == Formation::ring ? 8 : shape == Formation::block ? 6 : usual_members;
        set_members(wave, members_in(shape, members > 2 ? members : usual,
                                     spacing_for(Ground{arranger.state}.monster_of(wave))));
    });
}

/// Returns the preset that made a wave's formation, if it has not been changed since.
std::optional<Formation> formation_of(const Value& wave, Figure monster) {
    const std::vector<Point> members = members_of(wave);
    const auto is_same = [](Point a, Point b) { return length_of(a - b) < 1; };
    for (std::size_t i = 0; i < formation_names.size(); ++i) {
        const auto shape = static_cast<Formation>(i);
        if (std::ranges::equal(
                members, members_in(shape, static_cast<int>(members.size()), spacing_for(monster)), is_same))
            return shape;
    }
    return std::nullopt;
}

void formation_rows(Arranger& arranger) {
    for (std::size_t i = 0; i < formation_names.size(); ++i) {
        if (ImGui::Selectable(formation_names.at(i))) set_formation(arranger, static_cast<Formation>(i));
    }
}

void resize_formation(Value& wave, Figure monster, int count) {
    const std::optional<Formation> shape = formation_of(wave, monster);
    std::vector<Point> members = members_of(wave);
    while (std::ssize(members) < count) members.push_back(members.back() - Point{0, spacing_for(monster)});
    members.resize(count);
    set_members(wave, shape ? members_in(*shape == Formation::single ? Formation::line : *shape, count,
                                         spacing_for(monster))
                            : members);
}

/// Shows a number between a minus and a plus. Returns true when it has changed.
bool stepper(const char* name, const char* help, int& value, int most) {
    const int old = value;
    ImGui::PushID(name);
    label(name, theme::muted);
    ImGui::SameLine(0, px(4));
    if (button("less", {icons::minus})) --value;
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(px(34));
    ImGui::DragInt("##value", &value, 0.1f, 1, most);
    tooltip(name, {}, help);
    ImGui::SameLine(0, 0);
    if (button("more", {icons::plus})) ++value;
    ImGui::SameLine(0, px(8));
    ImGui::PopID();
    if (value != old) value = std::clamp(value, 1, most);
    return value != old;
}

/// The piece is copied, since each widget may edit the document.
void show_wave_options(Arranger& arranger, const Piece& shown) {
    const Value wave = *shown.written;
    const Figure monster = shown.monster;
    const Ticks span = shown.last_once - shown.first;
    const std::optional<Formation> shape = formation_of(wave, monster);
    ImGui::SetNextItemWidth(px(96));
    drop_down("##formation", shape ? formation_names.at(static_cast<std::size_t>(*shape)) : "Own shape",
              [&] { formation_rows(arranger); });
    tooltip("Formation", {}, "Those that come together, and their shape.");
    ImGui::SameLine(0, px(8));
    int members = static_cast<int>(members_of(wave).size()),
        count = static_cast<int>(number_in(wave, "count", 1));
    if (stepper("Members", "How many are in the formation.", members, 64))
        arranger.change_waves(
            "Change the formation", [&](Value& each) { resize_formation(each, monster, members); },
            "members");
    float gap = count > 1 ? static_cast<float>(span) / static_cast<float>((count - 1) * ticks_per_second) : 0;
    const bool has_gap = count > 1 && wave.child("map") == nullptr;
    if (stepper("Count", "How many times the formation comes, one after another.", count, 10'000))
        arranger.change_waves(
            "Change the count", [&](Value& each) { set_count(each, count, spacing_for(monster)); }, "count");
    ImGui::BeginDisabled(!has_gap);
    ImGui::SetNextItemWidth(px(86));
    gap = number_in(wave, "gap", gap);
    if (ImGui::DragFloat("##gap", &gap, 0.005f, 0, 60, has_gap ? "Gap %.2f s" : "Gap",
                         ImGuiSliderFlags_AlwaysClamp))
        arranger.change_waves(
            "Change the gap", [&](Value& each) { set_gap(each, gap); }, "gap");
    ImGui::EndDisabled();
    tooltip("Gap", {}, "The time from each of the count to the next.");
    divider();
    const Commands& commands = arranger.bench.commands;
    commands.show_button("Flip left to right", {icons::mirror});
    ImGui::SameLine(0, px(3));
    commands.show_button("Both sides", {.text = "Both sides"});
    ImGui::SameLine(0, px(3));
    commands.show_button(path_tool, {icons::path, path_tool});
}

void show_length(Arranger& arranger) {
    const StageDef& stage = *arranger.state.stage();
    if (stage.ticks == 0 || stage.endless) return;
    const Value* file = arranger.state.document.get(arranger.state.stage_file());
    int seconds =
        (file != nullptr ? ticks_in(*file, "seconds", stage.ticks) : stage.ticks) / ticks_per_second;
    ImGui::SetNextItemWidth(px(150));
    if (ImGui::DragInt("##length", &seconds, 0.25f, 1, latest_time / ticks_per_second, "Stage lasts %d s",
                       ImGuiSliderFlags_AlwaysClamp))
        arranger.set_length(seconds * ticks_per_second);
    tooltip("The stage's length", {}, "Drag it, or click and type.");
}

void member_rows(Arranger& arranger, const Piece& wave, Point at) {
    const std::vector<Point> members = members_of(*wave.written);
    const Point offset = snapped(at - Ground{arranger.state}.place_of(Sort::wave, *wave.written), grid);
    const auto nearest =
        std::ranges::min_element(members, {}, [&](Point member) { return length_of(member - offset); });
    const bool on_member = length_of(*nearest - offset) < std::max(wave.size.width, wave.size.height) * 0.7f;
    std::vector<Point> changed = members;
    if (ImGui::MenuItem("Add a member here", nullptr, false, !on_member)) changed.push_back(offset);
    if (ImGui::MenuItem("Remove this member", nullptr, false, on_member && members.size() > 1))
        changed.erase(changed.begin() + (nearest - members.begin()));
    if (changed != members)
        arranger.change_waves("Change the formation", [&](Value& each) { set_members(each, changed); });
}

void show_context_menu(Arranger& arranger) {
    if (std::exchange(arranger.menu_wanted, false)) ImGui::OpenPopup("pieces");
    if (!ImGui::BeginPopup("pieces")) return arranger.menu_about.reset();
    const Commands& commands = arranger.bench.commands;
    for (const char* name : {"Cut", "Copy", "Paste", "Duplicate", "Delete"}) commands.show_row(name);
    ImGui::Separator();
    commands.show_row("Flip left to right");
    if (const std::vector<PieceId> ids = arranger.selected();
        !ids.empty() && ids.front().sort == Sort::wave) {
        commands.show_row("Both sides");
        if (ImGui::BeginMenu("Formation")) {
            formation_rows(arranger);
            ImGui::EndMenu();
        }
        if (const Piece* wave = arranger.sole(); wave != nullptr && arranger.menu_about)
            member_rows(arranger, *wave, *arranger.menu_about);
        ImGui::Separator();
        commands.show_row(path_tool);
        commands.show_row("Use the monster's own path");
    }
    ImGui::EndPopup();
}

}  // namespace

void show_arrange_options(Arranger& arranger) {
    const std::vector<PieceId> ids = arranger.selected();
    const Piece* first = ids.empty() ? nullptr : arranger.chart.find(ids.front());
    first != nullptr && first->id.sort == Sort::wave ? show_wave_options(arranger, *first)
                                                     : show_length(arranger);
    show_context_menu(arranger);
}

}  // namespace starwake::editor::placing
