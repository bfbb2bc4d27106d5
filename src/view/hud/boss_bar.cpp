#include "boss_bar.hpp"

#include <fmt/format.h>

#include "hud.hpp"

#include <starwake/language/tr.hpp>

namespace starwake::view {
namespace {

std::optional<sim::Slot> boss_in_play(const Scene& scene) {
    std::optional<sim::Slot> found;
    for (const sim::Slot slot : scene.world.monsters.slots()) {
        const MonsterDef& kind = scene.content.monsters[scene.world.monsters[slot].kind];
        if (kind.role == Role::boss) return slot;
        if (kind.is_boss() && !found) found = slot;
    }
    return found;
}

void draw_bonus(const Canvas& canvas, const Scene& scene, Rect row) {
    const std::optional<PhaseBonus> bonus = phase_bonus(scene);
    if (!bonus) return;
    canvas.text(bonus->open ? tr("BONUS {0}", theme::grouped(bonus->points)) : tr("BONUS LOST"),
                {row.right(), row.y},
                theme::flush_right(bonus->open ? theme::in(hud_note, theme::gold) : hud_note));
    if (sim::is_dragged_out(scene.world, scene.content.rules))
        canvas.text_within(tr("No more score until this phase ends"), {row.x, row.y}, row.width - 200,
                           theme::in(hud_note, theme::fire));
}

}  // namespace

std::optional<PhaseBonus> phase_bonus(const Scene& scene) {
    const std::optional<sim::Slot> slot = boss_in_play(scene);
    if (!slot) return {};
    const sim::World& world = scene.world;
    const sim::Monster& boss = world.monsters[*slot];
    const MonsterDef& kind = scene.content.monsters[boss.kind];
    const std::int32_t full = sim::full_bonus(world, scene.content, boss);
    if (full == 0) return {};
    const std::int32_t left = sim::bonus_left(world, scene.content, boss);
    const std::string& name = kind.phases[boss.phase].name;
    return PhaseBonus{tr(name.empty() ? kind.name : name), sim::pay_for(world, scene.content, left),
                      real(left) / real(full),
                      std::ranges::any_of(world.players, [&](const sim::Player& player) {
                          return sim::can_capture(world, player, boss);
                      })};
}

float boss_bar_height(const Scene& scene) {
    const std::optional<sim::Slot> slot = boss_in_play(scene);
    const float height = phase_bonus(scene) ? 50 : 32;
    return slot ? height * ease_out(ramp(real(scene.world.monsters[*slot].age), 0, 20)) : 0;
}

void draw_boss_bar(const Canvas& field, const Scene& scene) {
    const std::optional<sim::Slot> slot = boss_in_play(scene);
    if (!slot) return;
    const sim::Monster& boss = scene.world.monsters[*slot];
    const MonsterDef& kind = scene.content.monsters[boss.kind];
    const Phase& phase = kind.phases[boss.phase];
    const Canvas canvas = field.faded(ramp(real(boss.age), 0, 30));
    const Rect bar{12, 6, field_width - 24, 6};
    constexpr float line = 26;

    const float filling = ease_out(ramp(real(boss.phase_ticks), 0, 40));
    const bool open = sim::is_vulnerable(scene.content, boss);
    // A boss often flies under these words.
    canvas.rect({0, 0, field_width, 36}, faded(theme::space, 0.62f));
    canvas.fade_down({0, 36, field_width, 34}, faded(theme::space, 0.62f), faded(theme::space, 0));
    canvas.rect(bar.inset(-2), faded(theme::space, 0.8f));
    theme::gauge(canvas, bar, std::min(filling, real(boss.health) / real(boss.full_health)),
                 open ? rgb(0xFF6A4A) : rgb(0x8FA8E8));

    const TextStyle name = theme::shadowed(theme::in(theme::label, theme::text));
    const float width = canvas.text_within(theme::capitals(tr(kind.name)), {bar.x, line}, 240, name);

    canvas.text_within(tr(phase.name), {bar.x + width + 12, line}, 400 - width, hud_note);
    const int phases = static_cast<int>(kind.phases.size());
    const float pips = std::min(real(phases) * 16, 112.0f);
    if (phases > 1) {
        theme::pips(canvas, {bar.right() - 40 - pips, line - 4, pips, 8}, phases - boss.phase, phases,
                    rgb(0xFF6A4A));
    }
    draw_bonus(canvas, scene, {bar.x, line + 20, bar.width, 0});
    if (phase.time_limit == 0) return;
    const int seconds =
        (std::max(0, phase.time_limit - boss.phase_ticks) + ticks_per_second - 1) / ticks_per_second;
    canvas.text(fmt::format("{:02}", seconds), {bar.right(), line},
                theme::shadowed(
                    theme::flush_right(theme::in(theme::body, seconds <= 5 ? theme::fire : theme::text))));
}

}  // namespace starwake::view
