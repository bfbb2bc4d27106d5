#include "logic_readout.hpp"

#include <fmt/format.h>

#include <bit>

#include <starwake/view/theme.hpp>

namespace starwake::view {
namespace {

constexpr std::size_t most_variable_rows = 20;
/// A trigger is lit, and its place is marked, for this long after it fires.
constexpr float firing_glow_ticks = 60;

struct LogicRow {
    std::string name, value;
    Colour colour;
};

void list_variables(std::vector<LogicRow>& rows, const std::string& owner,
                    std::span<const VariableDef> variables, std::span<const pattern::Number> values) {
    if (variables.empty() || rows.size() + 1 >= most_variable_rows) return;
    rows.push_back({owner, "", theme::accent});
    for (std::size_t i = 0; i < variables.size() && rows.size() < most_variable_rows; ++i) {
        rows.push_back({"  $" + variables[i].name,
                        fmt::format("{:.7g}", std::bit_cast<double>(values[i].bits())), theme::text});
    }
}

std::string owner_name(const Scene& scene, MonsterId monster) {
    return monster ? scene.content.monsters[monster].id : "stage";
}

void list_firings(std::vector<LogicRow>& rows, const Canvas& field, const Scene& scene) {
    for (const sim::Firing& firing : scene.world.logic.recent) {
        if (firing.stage_ticks == 0) return;
        const float age = real(scene.world.stage.ticks - firing.stage_ticks);
        const float lit = ramp(age, firing_glow_ticks, 0);
        const std::string& name = sim::trigger_of(scene.world, scene.content, firing.trigger).name;
        rows.push_back({fmt::format("{}: {}", owner_name(scene, firing.trigger.monster), name),
                        fmt::format("{:.1f} s", age / ticks_per_second),
                        mix(theme::muted, theme::gold, lit)});
        field.ring(to_point(firing.position), 24 - 12 * lit, 2, faded(theme::gold, lit));
    }
}

}  // namespace

void draw_logic_readout(const Canvas& field, const Scene& scene) {
    const sim::World& world = scene.world;
    std::vector<LogicRow> rows;
    list_variables(rows, "run", scene.content.rules.variables, world.run_logic.values);
    for (const sim::Mind& mind : world.logic.minds) {
        list_variables(rows, owner_name(scene, mind.kind),
                       sim::logic_of(world, scene.content, mind).variables,
                       sim::values_of(world, scene.content, mind));
    }
    list_firings(rows, field, scene);
    if (rows.empty()) return;
    const Rect area{8, 96, 256, 20 * real(rows.size()) + 12};
    field.rect(area, faded(black, 0.7f));
    float y = area.y + 16;
    for (const auto& [name, value, colour] : rows) {
        const TextStyle style = theme::in(theme::small, colour);
        const float taken = field.text(value, {area.right() - 8, y}, theme::flush_right(style));
        field.text(field.elide(name, area.width - taken - 24, style), {area.x + 8, y}, style);
        y += 20;
    }
}

}  // namespace starwake::view
