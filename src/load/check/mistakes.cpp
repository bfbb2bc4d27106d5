#include "mistakes.hpp"

#include <fmt/format.h>

#include "field_entry.hpp"
#include "fields/units.hpp"

namespace starwake::load {
namespace {

/// Returns how far the stage scrolls in all, in raw 16.16 px.
std::int64_t whole_scroll(const StageDef& stage) {
    return scroll_at(stage, stage.ticks > 0 ? stage.ticks : static_cast<Ticks>(units::ticks.range.high));
}

std::string describe_absence(const Arrival& arrival, const MonsterDef& monster, bool has_path, bool scrolls) {
    std::string_view cause = "its path keeps it outside; the field is 600 by 700 px, and y grows downward";
    if (!has_path && !monster.rides_scroll) {
        cause = "does not move; give it a \"velocity\" or a \"path\", or start it inside 600 by 700 px";
    } else if (monster.rides_scroll && !scrolls) {
        cause = "rides a scroll that never moves; give the stage a \"scroll_speed\"";
    } else if (!has_path) {
        cause = "the scroll only carries it down; the field is 600 by 700 px";
    }
    return fmt::format("\"{}\" is never on the field{}: it starts at x = {:g}, y = {:g}, and {}", monster.id,
                       arrival.hold ? ", though the stage waits for it" : "", to_double(arrival.x.low),
                       to_double(arrival.y.low), cause);
}

/// Returns nothing if the wave is sound.
std::string mistake_in(const WaveSource& wave, bool scrolls, const Content& content) {
    for (const Arrival& arrival : wave.outermost) {
        if (!arrival.monster || content.monsters[arrival.monster].phases.empty()) continue;
        const MonsterDef& monster = content.monsters[arrival.monster];
        const bool has_path = arrival.path || monster.phases.front().path;
        const bool enters = may_enter_field(arrival, scrolls, content);
        if (wave.on_map && scrolls && !monster.rides_scroll && (!has_path || !enters)) {
            return fmt::format(
                "\"{}\" is placed on the map but does not ride it, so the walls leave it "
                "behind; give the monster \"rides_scroll = true\"",
                monster.id);
        }
        if (!enters) return describe_absence(arrival, monster, has_path, scrolls);
    }
    return {};
}

std::string mistake_in_change(BulletId becomes, const Content& content) {
    if (!becomes || !content.bullets[becomes].is_laser()) return {};
    return fmt::format("\"{}\" is a straight laser, so this becomes only one segment of it",
                       content.bullets[becomes].id);
}

std::string mistake_in_set(const std::string& name, const Content& content) {
    if (name.empty()) return {};
    const WeaponSet set = weapon_set_named(lowercase(name));
    for (const ShipDef& ship : content.ships.all) {
        if (std::ranges::find(ship.weapons, set, &Weapon::set) != ship.weapons.end()) return {};
    }
    return fmt::format("no ship has a weapon with set = \"{}\", so this changes nothing", name);
}

std::string mistake_in_digging(const BulletDef& shot) {
    const Fixed to_nose = scaled(shot.size.y, 1, 2);
    if (shot.dig == 0 || shot.dig > to_nose) return {};
    return fmt::format(
        "\"{}\" digs round its centre, and does not reach the rock at its nose; raise its \"dig\" above {:g}",
        shot.id, to_double(to_nose));
}

}  // namespace

void warn_of_mistakes(const LoadContext& context) {
    if (context.diagnostics().has_errors()) return;
    const Content& content = context.content();
    for (const auto& [key, source] : context.sources().files) {
        const auto warn = [&, &file = key](int line, const std::string& mistake) {
            if (mistake.empty()) return;
            context.diagnostics().warning(context.files().find(file.first, file.second)->label, line,
                                          mistake);
        };
        for (const auto& [shot, line] : source.shots) {
            warn(line, mistake_in_digging(content.bullets[shot]));
            if (!content.bullets[shot].is_laser() && !content.bullets[shot].is_curved()) continue;
            warn(line,
                 fmt::format("\"{}\" is a laser, which only a monster's gun fires as a beam; from a ship "
                             "it flies as a plain shot",
                             content.bullets[shot].id));
        }
        warn(source.becomes.second, mistake_in_change(source.becomes.first, content));
        warn(source.weapon_set.second, mistake_in_set(source.weapon_set.first, content));
        if (key.first != Kind::stage || source.waves.empty()) continue;
        const StageDef& stage = content.stages[context.lookup<StageId>(key.second)];
        const bool scrolls = stage.endless || whole_scroll(stage) > 0;
        for (const WaveSource& wave : source.waves) warn(wave.line, mistake_in(wave, scrolls, content));
    }
}

void warn_of_unseen_walls(const StageDef& stage, const LoadContext& context) {
    // A few rows to spare are no mistake, and nor is an image that outlasts its stage a little.
    constexpr int spare_rows = 50;
    const std::int64_t above = stage.walls->height() - field_height;
    const std::int64_t scrolled = whole_scroll(stage) / Fixed::one;
    if (above - scrolled <= spare_rows || scrolled * 2 >= above) return;
    const Source& source = context.sources().files.at({Kind::stage, stage.id});
    context.diagnostics().warning(
        context.files().find(Kind::stage, stage.id)->label, source.scroll_line,
        fmt::format(
            "the top {} px of the walls in {}, which are {} px tall at the field's width, never scroll "
            "into view; {}",
            above - scrolled, context.files().find(Kind::walls, source.walls)->name, stage.walls->height(),
            scrolled == 0 ? "give the stage a \"scroll_speed\", such as 60"
                          : "raise \"scroll_speed\", which is in px a second, or \"seconds\""));
}

}  // namespace starwake::load
