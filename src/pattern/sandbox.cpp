#include <starwake/pattern/sandbox.hpp>

#include <algorithm>

namespace starwake::pattern {
namespace {

/// An emitter that flies off for ever stops here, well within the range of Fixed.
Vec2 tethered(Vec2 position) {
    constexpr Fixed reach = 20'000;
    return {std::clamp(position.x, -reach, reach), std::clamp(position.y, -reach, reach)};
}

}  // namespace

PatternSandbox::PatternSandbox(const Program& program, const SandboxOptions& options)
    : program_{&program}, options_{options}, rng_{options.seed}, emitter_{.position = home, .script = 0} {
    scripts_.push_back(start_emitter(program));
}

void PatternSandbox::step(Vec2 target) {
    ++tick_;
    volley_.clear();
    fired_.clear();
    Context context{.rank = options_.rank,
                    .rng = rng_,
                    .volley = volley_,
                    .fixed_rand = options_.fixed_rand,
                    .difficulty = options_.difficulty()};
    if (emitter_.script >= 0 && !run_script(emitter_, target, context)) emitter_.velocity = {};
    emitter_.position = tethered(emitter_.position + emitter_.velocity);

    std::size_t kept = 0;
    for (Bullet bullet : bullets_) {
        if (bullet.script >= 0 && !run_script(bullet, target, context)) continue;
        bullet.position += bullet.velocity;
        if (!has_left(bullet.position)) {
            bullets_[kept++] = bullet;
        } else if (bullet.script >= 0) {
            drop_script(bullet);
        }
    }
    bullets_.resize(kept);
    make_bullets();
}

inline bool PatternSandbox::run_script(Bullet& owner, Vec2 target, Context& context) {
    Script& script = scripts_[owner.script];
    const auto record = [&](BulletRequest& request, std::uint32_t /*index*/) {
        if (request.style == no_style) request.style = owner.style;
        fired_.push_back({request.position, request.direction, request.speed});
    };
    const Status status = run(script, *program_, owner.position, target, context, record);
    owner.velocity = script.velocity;
    owner.direction = script.direction;
    if (status == Status::running) return true;
    met_limit_ = met_limit_ || status == Status::over_limit;
    drop_script(owner);
    return status != Status::vanished;
}

void PatternSandbox::drop_script(Bullet& owner) {
    free_scripts_.push_back(owner.script);
    owner.script = -1;
}

void PatternSandbox::make_bullets() {
    if (const std::size_t room = most_bullets - bullets_.size(); fired_.size() > room) {
        fired_.resize(room);
        met_limit_ = true;
    }
    for (std::size_t i = 0; i < fired_.size(); ++i) {
        const BulletRequest& request = volley_.bullets[i];
        bullets_.push_back({fired_[i].position, request.velocity, request.direction, request.style});
        if (!request.has_script()) continue;
        if (free_scripts_.empty()) {
            free_scripts_.push_back(static_cast<std::int32_t>(scripts_.size()));
            scripts_.emplace_back();
        }
        bullets_.back().script = free_scripts_.back();
        free_scripts_.pop_back();
        scripts_[bullets_.back().script] = start_bullet(request, volley_);
    }
}

}  // namespace starwake::pattern
