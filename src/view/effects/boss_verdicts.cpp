#include "boss_verdicts.hpp"

#include <fmt/format.h>
#include <starwake/language/tr.hpp>
#include <starwake/view/theme.hpp>

#include "entities/monster_view.hpp"

namespace starwake::view {
namespace {

constexpr Ticks leaving_ticks = 100;
constexpr Ticks word_ticks = 130;
constexpr std::size_t most_seen = 256;

}  // namespace

void BossVerdicts::see_off(const Content& content, const sim::Event& event) {
    const MonsterDef& kind = content.monsters.all[event.kind];
    const auto seen = std::ranges::find(seen_, event.subject, &Seen::key);
    if (seen == seen_.end()) return;
    const sim::Monster& monster = seen->monster;
    const starwake::Look& look = look_of(kind, monster.phase);
    const float spin = spin_angle(monster.mirrored ? -look.spin : look.spin, monster.age);
    const Leaver leaver{look,
                        {to_point(event.position), to_size(kind.size), to_degrees(monster.turn) + spin,
                         monster.mirrored, static_cast<double>(monster.age)},
                        monster.mount.below ? -monster.mount.depth : monster.mount.depth};
    leavers_.insert(std::ranges::upper_bound(leavers_, leaver.height, {}, &Leaver::height), leaver);
}

void BossVerdicts::observe(const sim::World& world, const Content& content, const sim::Events& events) {
    using enum sim::EventType;
    word_.ticks_left = std::max(word_.ticks_left - 1, 0);
    for (Leaver& leaver : leavers_) ++leaver.age;
    std::erase_if(leavers_, [](const Leaver& leaver) { return leaver.age >= leaving_ticks; });
    for (const sim::Event& event : events) {
        if (event.type == stage_started) *this = {};
        if (event.type == monster_left) see_off(content, event);
        if (event.type != phase_captured && event.type != capture_failed) continue;
        // Two players' verdicts on one phase make one word.
        if (word_.ticks_left != word_ticks) word_ = {.ticks_left = word_ticks};
        if (event.type == phase_captured) word_.captured = word_.captured.value_or(0) + event.value;
    }
    seen_.clear();
    for (const sim::Slot slot : world.monsters.slots()) {
        if (world.monsters[slot].of_boss && seen_.size() < most_seen)
            seen_.push_back({world.monsters.key(slot), world.monsters[slot]});
    }
}

void BossVerdicts::draw_leavers(const Canvas& field, float lag) const {
    for (const Leaver& leaver : leavers_) {
        const float t = saturate((real(leaver.age) - lag) / leaving_ticks);
        Pose pose = leaver.pose;
        // It sinks a little, as if gathering itself, and then climbs away.
        pose.centre.y += 90 * t - 1100 * t * t * t;
        pose.age += leaver.age;
        const Canvas canvas = field.faded(ramp(t, 1, 0.8f));
        for (const Vec2 engine : leaver.look.engines)
            draw_flame(canvas, pose.locate(to_point(engine)), pose.angle + 180, 1.8f, rgb(0xFF8A30));
        draw_look(canvas, leaver.look, pose);
    }
}

void BossVerdicts::draw_words(const Canvas& field, float lag) const {
    if (word_.ticks_left == 0) return;
    const float age = real(word_ticks - word_.ticks_left) - lag;
    const Canvas canvas = field.faded(ramp(age, 0, 8) * ramp(age, word_ticks, word_ticks - 24));
    // The next phase's cut-in comes at the same moment, above this.
    constexpr Point centre{field_width / 2.0f, 500};
    if (!word_.captured) {
        canvas.text(tr("BONUS LOST"), centre, theme::shadowed(theme::centred(theme::label)));
        return;
    }
    theme::banner(canvas, Rect::around(centre + Point{0, 14}, {field_width, 88}), theme::gold);
    canvas.glow(Rect::around(centre, {460, 80}), faded(theme::gold, 0.3f));
    TextStyle style = theme::shadowed(theme::centred(theme::in(theme::heading, theme::gold)));
    style.spacing = 8;
    style.scale = lerp(1.6f, 1, ease_out(ramp(age, 0, 14)));
    canvas.text(tr("CAPTURED"), centre, style);
    canvas.text(fmt::format("+{}", theme::grouped(*word_.captured)), centre + Point{0, 34},
                theme::shadowed(theme::centred(theme::item)));
}

}  // namespace starwake::view
