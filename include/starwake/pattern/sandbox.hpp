#pragma once
// Runs a pattern on its own, in an empty field: what `starwake pattern` shows and traces.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <starwake/pattern/machine.hpp>

namespace starwake::pattern {

struct SandboxOptions {
    Number rank = Number::scaled(1, -1);
    std::optional<Number> fixed_rand{};
    std::uint64_t seed = 1;
    bool extreme = false;

    /// Gives 0 for easy to 3 for extreme. Below extreme, it is the one whose rank is nearest.
    int difficulty() const { return extreme ? 3 : (rank.fixed() * 2 + Fixed::ratio(1, 2)).floor(); }
    void set_difficulty(int level) {
        extreme = level == 3;
        rank = Number::scaled(extreme ? 2 : level, -1);
    }
};

/// The emitter starts at `home`, heading down, may move itself, and is neither removed nor restarted. Bullets
/// are 16 px wide, hit nothing, and go when they are more than 10 px outside the field.
class PatternSandbox {
public:
    static constexpr Vec2 field{600, 700};
    static constexpr Vec2 home{300, 100};
    static constexpr Vec2 usual_target{300, 600};
    static constexpr std::size_t most_bullets = 200'000;

    struct Bullet {
        Vec2 position;
        Vec2 velocity;
        Angle direction;
        StyleIndex style = no_style;
        std::int32_t script = -1;
    };

    struct Fired {
        Vec2 position;
        Angle direction;
        Fixed speed;
    };

    static constexpr bool has_left(Vec2 bullet) {
        constexpr Fixed margin = 8 + 10;
        constexpr Vec2 limit = field + Vec2{margin, margin};
        return bullet.x < -margin || bullet.y < -margin || bullet.x > limit.x || bullet.y > limit.y;
    }

    /// The program must outlive the sandbox.
    PatternSandbox(const Program& program, const SandboxOptions& options);

    void step(Vec2 target = usual_target);

    /// Gives how many steps have been made.
    std::int64_t tick() const { return tick_; }
    Vec2 emitter() const { return emitter_.position; }
    /// The oldest bullet comes first.
    std::span<const Bullet> bullets() const { return bullets_; }
    /// Gives the bullets that the last step fired.
    std::span<const Fired> fired() const { return fired_; }
    /// Says whether the emitter has finished and no bullet is left.
    bool over() const { return emitter_.script < 0 && bullets_.empty(); }
    /// Says whether some script has been stopped, or some bullet refused.
    bool met_limit() const { return met_limit_; }

private:
    /// Returns false if the owner vanished.
    bool run_script(Bullet& owner, Vec2 target, Context& context);
    void drop_script(Bullet& owner);
    void make_bullets();

    const Program* program_;
    SandboxOptions options_;
    Rng rng_;
    std::int64_t tick_ = 0;
    bool met_limit_ = false;
    Bullet emitter_;
    std::vector<Bullet> bullets_;
    std::vector<Script> scripts_;
    std::vector<std::int32_t> free_scripts_;
    Volley volley_;
    std::vector<Fired> fired_;
};

}  // namespace starwake::pattern
