#include <algorithm>
#include <cstdlib>
#include <optional>

#include <starwake/math/trig.hpp>

#include "frames.hpp"

namespace starwake::pattern {
namespace {

// These are one coroutine's share of a tick, so that a runaway is stopped before it starves the others.
constexpr std::int32_t most_steps = 1'000'000;
constexpr std::int32_t most_fired = 20'000;
// These depths are in words. There are few emitters, but there may be very many bullets.
constexpr std::uint32_t deepest_emitter = 8192;
constexpr std::uint32_t deepest_bullet = 1024;

/// Sums stay within the range of Number::fixed(), where differences cannot overflow.
Fixed bounded_sum(Fixed a, Fixed b) {
    return std::clamp<Fixed>(a + b, -8192, 8192);
}

/// An offset is bounded well inside the range of positions.
Fixed bounded_offset(Number value) {
    return std::clamp<Fixed>(value.fixed(), -1000, 1000);
}

/// Does one coroutine's work for one tick.
class Interpreter {
public:
    Interpreter(Coroutine& coroutine, Script& script, const Program& program, Vec2 position, Vec2 target,
                Context& context)
        : coroutine_{coroutine},
          script_{script},
          program_{program},
          context_{context},
          position_{position},
          to_target_{target - position},
          steps_left_{std::min(context.budget.steps, most_steps)},
          bullets_left_{std::min(context.budget.bullets, most_fired)} {}

    Status run() {
        const std::int32_t steps = steps_left_;
        const std::int32_t bullets = bullets_left_;
        const std::uint32_t deepest = has_flag(coroutine_, is_emitter) ? deepest_emitter : deepest_bullet;
        while (coroutine_.next != 0 && !paused_) {
            const Instruction& instruction = program_.code[coroutine_.next];
            if (coroutine_.due > script_.age && !runs_during_wait(instruction.op)) break;
            if (--steps_left_ < 0 || coroutine_.stack.size > deepest) {
                status_ = Status::over_limit;
                break;
            }
            ++coroutine_.next;
            execute(instruction);
        }
        context_.budget.steps -= steps - std::max(steps_left_, 0);
        context_.budget.bullets -= bullets - bullets_left_;
        return status_;
    }

private:
    /// An action whose last instruction is a wait ends when the wait starts.
    static bool runs_during_wait(Op op) {
        return op == Op::end || op == Op::again || op == Op::pop || op == Op::next_tick;
    }

    Number value_of(const Instruction& instruction) {
        if (instruction.value.size == 0) return instruction.value.constant;
        steps_left_ -= static_cast<std::int32_t>(instruction.value.size);
        return evaluate(instruction.value, program_, coroutine_, context_,
                        {position_, position_ + to_target_});
    }

    void execute(const Instruction& instruction) {
        const Number value = value_of(instruction);
        switch (instruction.op) {
            case Op::end:
                return leave(coroutine_);
            case Op::call:
                return call(coroutine_, program_, instruction);
            case Op::push:
                return push_word(coroutine_.stack, value.bits());
            case Op::pop:
                coroutine_.stack.size -= instruction.count;
                return;
            case Op::repeat:
                return push_word(coroutine_.stack, static_cast<std::uint64_t>(std::max(value.whole(), 1))
                                                       << 32U);
            case Op::again:
                return again(coroutine_, instruction.target);
            case Op::skip:
                if (value.whole() < 1) coroutine_.next = instruction.target;
                return;
            case Op::wait:
                coroutine_.due += std::max(value.whole(), 0);
                return;
            case Op::next_tick:
                paused_ = true;
                return;
            case Op::aim:
                return set_direction(direction_from(instruction.basis, value));
            case Op::pace:
                speed_ = speed_from(instruction.basis, value);
                return;
            case Op::fire:
                return fire(instruction);
            case Op::vanish:
                status_ = Status::vanished;
                return;
            default:
                return adjust(instruction, value);
        }
    }

    void adjust(const Instruction& instruction, Number value) {
        switch (instruction.op) {
            case Op::term:
                term_ = value.whole();
                return;
            case Op::turn:
                return turn(instruction.basis, value);
            case Op::change_speed:
                return change_speed(instruction.basis, value);
            case Op::accelerate_x:
                return change(x_tween, script_.added_velocity.x, instruction.basis, sided(value));
            case Op::accelerate_y:
                return change(y_tween, script_.added_velocity.y, instruction.basis, value);
            case Op::steer:
                return steer(value);
            case Op::flip:
                script_.mirrored = !script_.mirrored;
                return;
            case Op::mark_aim:
                coroutine_.marked_aim = aim();
                return;
            case Op::offset_x:
                offset_ += rotated({bounded_offset(sided(value)), 0}, script_.turn);
                return;
            case Op::offset_y:
                offset_ += rotated({0, bounded_offset(value)}, script_.turn);
                return;
            case Op::offset_forward:
                offset_ += polar(coroutine_.last_direction, bounded_offset(value));
                return;
            case Op::offset_right:
                offset_ += polar(coroutine_.last_direction + quarter_turn, bounded_offset(sided(value)));
                return;
            default:
                return;
        }
    }

    Number sided(Number value) const { return script_.mirrored ? -value : value; }

    Angle aim() const { return direction_of(to_target_ - offset_); }

    Angle direction_from(Basis basis, Number degrees) const {
        const Angle angle = sided(degrees).angle();
        switch (basis) {
            case Basis::absolute:
                return script_.turn + angle;
            case Basis::relative:
                return script_.direction + angle;
            case Basis::marked:
                return coroutine_.marked_aim + angle;
            case Basis::sequence:
                return has_flag(coroutine_, has_last_direction) ? coroutine_.last_direction + angle : aim();
            default:
                return aim() + angle;
        }
    }

    void set_direction(Angle direction) {
        coroutine_.last_direction = direction;
        set_flag(coroutine_, has_last_direction);
        aimed_ = true;
    }

    /// A change of speed, too, is where the next sequence starts from.
    Fixed speed_from(Basis basis, Number value) {
        Fixed speed = value.fixed();
        if (basis == Basis::relative) speed = bounded_sum(speed, script_.speed);
        if (basis == Basis::sequence) {
            speed = has_flag(coroutine_, has_last_speed) ? bounded_sum(speed, coroutine_.last_speed) : 1;
        }
        set_flag(coroutine_, has_last_speed);
        return coroutine_.last_speed = speed;
    }

    void fire(const Instruction& instruction) {
        if (bullets_left_ <= 0) {
            status_ = Status::over_limit;
            paused_ = true;
            return;
        }
        --bullets_left_;
        if (!aimed_) set_direction(aim());
        const Fixed speed = speed_ ? *speed_ : speed_from(Basis::absolute, Number::scaled(1));
        BulletRequest& request = context_.volley.bullets.emplace_back(
            BulletRequest{.position = position_ + offset_,
                          .velocity = velocity_of(coroutine_.last_direction, speed),
                          .direction = coroutine_.last_direction,
                          .speed = speed,
                          .style = instruction.style,
                          .entry = instruction.target,
                          .turn = script_.turn,
                          .mirrored = script_.mirrored});
        if (request.has_script()) hand_over_parameters(request, instruction.count);
        offset_ = {};
        aimed_ = false;
        speed_.reset();
    }

    void hand_over_parameters(BulletRequest& request, std::uint32_t pushed) {
        std::vector<Number>& parameters = context_.volley.parameters;
        const std::uint32_t first = pushed > 0 ? coroutine_.stack.size - pushed : coroutine_.first_parameter;
        request.first_parameter = static_cast<std::uint32_t>(parameters.size());
        request.parameter_count = pushed > 0 ? pushed : coroutine_.parameter_count;
        for (std::uint32_t i = 0; i < request.parameter_count; ++i) {
            parameters.push_back(Number::from_bits(word_at(coroutine_.stack, first + i)));
        }
    }

    void start_tween(TweenIndex index, std::int32_t from, std::int32_t by) {
        coroutine_.tweens[index] = {from, by, coroutine_.due, std::max(term_, 0)};
        set_flag(coroutine_, is_tweening);
    }

    void turn(Basis basis, Number degrees) {
        set_flag(coroutine_, turns_per_tick, basis == Basis::sequence);
        const std::int32_t by =
            basis == Basis::sequence ? sided(degrees).angle().signed_raw() : short_turn(basis, degrees);
        start_tween(direction_tween, script_.direction.signed_raw(), by);
    }

    /// An about-turn has no short way. libBulletML's goes anticlockwise if the new direction, written from 0
    /// to 360, is the larger number.
    std::int32_t short_turn(Basis basis, Number degrees) const {
        constexpr std::int64_t rounding = 1 << 10;
        const std::int32_t by = (direction_from(basis, degrees) - script_.direction).signed_raw();
        if (std::abs(std::int64_t{by}) < half_turn.raw() - rounding) return by;
        const Angle own = script_.direction - script_.turn;
        const std::int64_t from = ((script_.mirrored ? -own : own) + Angle::from_raw(rounding)).raw();
        const bool from_down = std::abs(from - rounding - half_turn.raw()) < rounding;
        const bool to_larger = from_down ? degrees.whole() > 0 : from < half_turn.raw();
        return to_larger != script_.mirrored ? -INT32_MAX : INT32_MAX;
    }

    void steer(Number degrees) {
        const Angle limit = Angle::degrees(std::clamp<Fixed>(degrees.fixed(), 0, 180));
        script_.direction = turn_toward(script_.direction, aim(), limit);
        script_.velocity = velocity_of(script_.direction, script_.speed, script_.added_velocity);
    }

    void change_speed(Basis basis, Number value) {
        if (basis == Basis::sequence) return change(speed_tween, script_.speed, basis, value);
        start_tween(speed_tween, script_.speed.raw(), (speed_from(basis, value) - script_.speed).raw());
    }

    void change(TweenIndex index, Fixed from, Basis basis, Number value) {
        Fixed to = value.fixed();
        if (basis == Basis::relative) to = bounded_sum(from, to);
        if (basis == Basis::sequence) to = bounded_sum(from, (value * Number::scaled(term_)).fixed());
        start_tween(index, from.raw(), (to - from).raw());
    }

    Coroutine& coroutine_;
    Script& script_;
    const Program& program_;
    Context& context_;
    Vec2 position_;
    Vec2 to_target_;
    std::int32_t steps_left_;
    std::int32_t bullets_left_;
    Status status_ = Status::running;
    bool paused_ = false;

    // These describe the next bullet or change, which is set up and made within one tick.
    bool aimed_ = false;
    std::optional<Fixed> speed_;
    Vec2 offset_;
    std::int32_t term_ = 0;
};

}  // namespace

[[gnu::noinline, gnu::flatten]] Status interpret(Coroutine& coroutine, Script& script, const Program& program,
                                                 Vec2 position, Vec2 target, Context& context) {
    return Interpreter{coroutine, script, program, position, target, context}.run();
}

}  // namespace starwake::pattern
