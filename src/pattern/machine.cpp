#include <starwake/pattern/machine.hpp>

#include <algorithm>

#include "coroutine.hpp"

namespace starwake::pattern {
namespace {

/// Over 200 days. Stopping here keeps an age plus a wait within 32 bits.
constexpr std::int32_t oldest_age = (1 << 30) - 1;

/// The ramp's raw value at this age, which ends it if its term is over.
std::int64_t advance(Ramp& ramp, std::int32_t age, bool per_tick = false) {
    const std::int32_t term = ramp.term;
    const std::int64_t elapsed = std::min(age - ramp.begun, term);
    if (elapsed == term) ramp.term = -1;
    if (per_tick) return ramp.from + ramp.by * elapsed;
    return ramp.from + (elapsed == term ? ramp.by : ramp.by * elapsed / term);
}

void follow_ramps(Coroutine& coroutine, Script& script) {
    const auto follow = [&](RampIndex index, Fixed& value) {
        if (coroutine.ramps[index].term >= 0)
            value = Fixed::from_wide(advance(coroutine.ramps[index], script.age));
    };
    if (Ramp& ramp = coroutine.ramps[direction_ramp]; ramp.term >= 0) {
        const std::int64_t raw = advance(ramp, script.age, has_flag(coroutine, turns_per_tick));
        script.direction = Angle::from_raw(static_cast<std::uint32_t>(raw));
    }
    follow(speed_ramp, script.speed);
    follow(x_ramp, script.added_velocity.x);
    follow(y_ramp, script.added_velocity.y);
    const auto& [turn, speed, x, y] = coroutine.ramps;
    set_flag(coroutine, is_ramping, (turn.term & speed.term & x.term & y.term) >= 0);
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

Script start_bullet(const BulletRequest& shot, const Volley& volley) {
    Script script;
    script.velocity = shot.velocity;
    script.turn = shot.turn;
    script.mirrored = shot.mirrored;
    script.direction = shot.direction;
    script.speed = shot.speed;
    script.coroutine.next = shot.entry;
    script.coroutine.parameter_count = static_cast<std::uint16_t>(shot.parameter_count);
    for (std::uint32_t i = 0; i < shot.parameter_count; ++i) {
        push_word(script.coroutine.stack, volley.parameters[shot.first_parameter + i].bits());
    }
    return script;
}

[[gnu::flatten]] Status run_awake(Script& script, const Program& program, Vec2 position, Vec2 target,
                                  Context& context) {
    const std::int32_t next_age = script.age + 1;
    std::int32_t wake = oldest_age;
    Status status = Status::running;
    bool busy = false;
    const auto run_thread = [&](Coroutine& coroutine) {
        if (has_flag(coroutine, is_ramping)) follow_ramps(coroutine, script);
        if (coroutine.next != 0 && coroutine.due <= script.age) {
            status = std::max(status, interpret(coroutine, script, program, position, target, context));
        }
        // A last wait ends a tick early, so that a pattern that is started again keeps its beat.
        const std::int32_t due = coroutine.next != 0 ? coroutine.due : coroutine.due - 1;
        const bool ramping = has_flag(coroutine, is_ramping);
        if (ramping || coroutine.next != 0 || due >= next_age) {
            busy = true;
            wake = std::min(wake, ramping ? next_age : std::max(due, next_age));
        }
    };
    run_thread(script.coroutine);
    for (Coroutine& coroutine : script.more_coroutines) run_thread(coroutine);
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
