#pragma once
// Runs programs. Each tick, call run() on every script, then move its owner by Script::velocity. A bullet
// fired in one tick first runs, and first moves, in the next.

#include <cstdint>
#include <optional>
#include <vector>

#include <starwake/math/rng.hpp>
#include <starwake/math/vec2.hpp>
#include <starwake/pattern/facts.hpp>
#include <starwake/pattern/program.hpp>
#include <starwake/pattern/script.hpp>

namespace starwake::pattern {

/// No velocity is longer than this many px a tick.
inline constexpr Fixed top_speed = 64;

/// A budget says what all scripts together may still do in this tick. Start each tick with a fresh one.
struct Budget {
    std::int32_t steps = 4'000'000;
    std::int32_t bullets = 50'000;
};

/// Holds a bullet to be made.
struct BulletRequest {
    Vec2 position;
    Vec2 velocity;
    Angle direction;
    Fixed speed;
    StyleIndex style = no_style;
    /// start_bullet() reads the members from here on. A bullet with no script keeps its velocity.
    std::uint32_t entry = 0;
    std::uint32_t first_parameter = 0;
    std::uint32_t parameter_count = 0;
    Angle turn;
    bool mirrored = false;

    bool has_script() const { return entry != 0; }
};

/// Holds what scripts fired. Clear it when the bullets have been made.
struct Volley {
    std::vector<BulletRequest> bullets;
    std::vector<Number> parameters;

    void clear() {
        bullets.clear();
        parameters.clear();
    }
};

/// Holds what every script sees and shares in one tick.
struct Context {
    Number rank;  ///< The rank runs from 0 to 1.
    Rng& rng;
    Volley& volley;
    Budget budget{};
    std::optional<Number> fixed_rand{};  ///< If set, every $rand is this and `rng` is left alone.
    const FactSource* facts = nullptr;   ///< Without one, the facts of a run are at rest.
    int difficulty = 1;                  ///< This runs from 0 for easy to 3 for extreme.
    Number earned_rank{};                ///< $rank is the sum of this and `rank`, and so may pass 1.
};

enum class Status : std::uint8_t {
    running,
    finished,    ///< Drop the script: its owner keeps the last velocity.
    vanished,    ///< Remove the bullet, without moving it. An emitter has just stopped.
    over_limit,  ///< It met the budget or the limit on depth, and has been stopped; treat it as finished.
};

/// Runs all the program's top actions side by side, at speed 0. Set `turn` and `mirrored` on the result.
Script start_emitter(const Program& program, Angle heading = half_turn);
/// Does what start_emitter() does, in the memory that `script` has already.
void restart_emitter(Script& script, const Program& program, Angle heading = half_turn);

/// Starts the script of a request in `volley` that has one. It runs the program that fired the bullet.
Script start_bullet(const BulletRequest& request, const Volley& volley);

/// Does the work of run() for a script that is not asleep.
Status run_awake(Script& script, const Program& program, Vec2 position, Vec2 target, Context& context);

/// Runs the script for one tick, which appends to the context's volley and sets the script's velocity.
inline Status run(Script& script, const Program& program, Vec2 position, Vec2 target, Context& context) {
    if (script.asleep > 0) {
        --script.asleep;
        return Status::running;
    }
    return run_awake(script, program, position, target, context);
}

/// Runs the script for one tick, then calls `on_fired(request, index)` for each bullet that it added to the
/// volley.
template <typename OnFired>
Status run(Script& script, const Program& program, Vec2 position, Vec2 target, Context& context,
           OnFired on_fired) {
    std::vector<BulletRequest>& requests = context.volley.bullets;
    const std::size_t first = requests.size();
    const Status status = run(script, program, position, target, context);
    for (std::size_t i = first; i < requests.size(); ++i)
        on_fired(requests[i], static_cast<std::uint32_t>(i));
    return status;
}

}  // namespace starwake::pattern
