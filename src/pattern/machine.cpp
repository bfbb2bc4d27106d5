#include <starwake/pattern/machine.hpp>

#include <algorithm>

#include "coroutine.hpp"

namespace starwake::pattern {
namespace {

/// This is over 200 days. Stopping here keeps an age plus a wait within 32 bits.
constexpr std::int32_t oldest_age = (1 << 30) - 1;

/// Gives the tween's raw value at this age, and ends the tween if its term is over.
std::int64_t advance(Tween& tween, std::int32_t age, bool per_tick = false) {
    const std::int32_t term = tween.term;
    const std::int64_t elapsed = std::min(age - tween.begun, term);
    if (elapsed == term) tween.term = -1;
    if (per_tick) return tween.from + tween.by * elapsed;
    return tween.from + (elapsed == term ? tween.by : tween.by * elapsed / term);
}

void advance_tweens(Coroutine& coroutine, Script& script) {
    const auto follow = [&](TweenIndex index, Fixed& value) {
        if (coroutine.tweens[index].term >= 0)
            value = Fixed::from_wide(advance(coroutine.tweens[index], script.age));
    };
    if (Tween& tween = coroutine.tweens[direction_tween]; tween.term >= 0) {
        const std::int64_t raw = advance(tween, script.age, has_flag(coroutine, turns_per_tick));
        script.direction = Angle::from_raw(static_cast<std::uint32_t>(raw));
    }
    follow(speed_tween, script.speed);
    follow(x_tween, script.added_velocity.x);
    follow(y_tween, script.added_velocity.y);
    const auto& [turn, speed, x, y] = coroutine.tweens;
    set_flag(coroutine, is_tweening, (turn.term & speed.term & x.term & y.term) >= 0);
    script.velocity = velocity_of(script.direction, script.speed, script.added_velocity);
}

}  // namespace

Script start_emitter(const Program& program, Angle heading) {
    Script script;
    restart_emitter(script, program, heading);
    return script;
}

void restart_emitter(Script& script, const Program& program, Angle heading) {
    script.more_coroutines.clear();
    script = {.direction = heading, .more_coroutines = std::move(script.more_coroutines)};
    for (std::size_t i = 0; i < program.tops.size(); ++i) {
        Coroutine& coroutine = i == 0 ? script.coroutine : script.more_coroutines.emplace_back();
        coroutine.next = program.tops[i];
        set_flag(coroutine, is_emitter);
    }
}

Script start_bullet(const BulletRequest& request, const Volley& volley) {
    Script script;
    script.velocity = request.velocity;
    script.turn = request.turn;
    script.mirrored = request.mirrored;
    script.direction = request.direction;
    script.speed = request.speed;
    script.coroutine.next = request.entry;
    script.coroutine.parameter_count = static_cast<std::uint16_t>(request.parameter_count);
    for (std::uint32_t i = 0; i < request.parameter_count; ++i) {
        push_word(script.coroutine.stack, volley.parameters[request.first_parameter + i].bits());
    }
    return script;
}

[[gnu::flatten]] Status run_awake(Script& script, const Program& program, Vec2 position, Vec2 target,
                                  Context& context) {
    const std::int32_t next_age = script.age + 1;
    std::int32_t wake = oldest_age;
    Status status = Status::running;
    bool busy = false;
    const auto run_coroutine = [&](Coroutine& coroutine) {
        if (has_flag(coroutine, is_tweening)) advance_tweens(coroutine, script);
        if (coroutine.next != 0 && coroutine.due <= script.age) {
            status = std::max(status, interpret(coroutine, script, program, position, target, context));
        }
        // A last wait ends a tick early, so that a pattern that is started again keeps its beat.
        const std::int32_t due = coroutine.next != 0 ? coroutine.due : coroutine.due - 1;
        const bool tweening = has_flag(coroutine, is_tweening);
        if (tweening || coroutine.next != 0 || due >= next_age) {
            busy = true;
            wake = std::min(wake, tweening ? next_age : std::max(due, next_age));
        }
    };
    run_coroutine(script.coroutine);
    for (Coroutine& coroutine : script.more_coroutines) run_coroutine(coroutine);
    if (status != Status::running || next_age >= oldest_age) {
        script.coroutine.next = 0;
        script.coroutine.due = 0;
        script.coroutine.flags = 0;
        script.more_coroutines.clear();
        return std::max(status, Status::finished);
    }
    if (!busy) return Status::finished;
    script.asleep = wake - next_age;
    script.age = wake;
    return Status::running;
}

}  // namespace starwake::pattern
