#include <starwake/bots/autopilot.hpp>

#include <algorithm>
#include <deque>

#include "lookahead.hpp"

namespace starwake::bots {
namespace {

/// The planner works this far ahead of the ship, so that it can still take legs back.
constexpr std::size_t legs_ahead = 14;
/// At one spot, before it accepts a hit.
constexpr int most_setbacks = 40;
/// Of a leg, before it is given up: each changes what is aimed where, and so needs a new run.
constexpr int most_revisions = 2;

/// Enough of a world to tell whether it is the one that was planned for.
struct Fingerprint {
    Fingerprint() = default;
    explicit Fingerprint(const sim::World& world)
        : tick{world.tick}, rng{world.rng}, shots{world.shots.spawned()}, bullets{world.bullets.spawned()} {
        for (const sim::Slot ship : world.ships.slots())
            ships[world.ships[ship].player] = world.ships.position(ship);
    }

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;

    std::int64_t tick = -1;
    Rng rng;
    std::uint32_t shots = 0, bullets = 0;
    std::array<Vec2, sim::player_limit> ships{};
};

std::int32_t hits_in(const sim::World& world) {
    std::int32_t hits = 0;
    for (const sim::Player& player : world.players) hits += player.hits;
    return hits;
}

struct Leg {
    sim::World start;
    Plans plans;
    std::array<Fingerprint, leg_ticks> expected{};  ///< Before each tick.
};

}  // namespace

class Autopilot::Planner {
public:
    explicit Planner(const Content& content) : content_{content}, lookahead_{content} {}

    sim::Inputs next(const sim::World& world) {
        if (world.outcome != sim::Outcome::running) return {};
        if (flown_ == leg_ticks) {
            legs_.pop_front();
            flown_ = 0;
        }
        if (legs_.empty() || legs_.front().expected[flown_] != Fingerprint{world}) start_afresh(world);
        while (flown_ == 0 && legs_.size() < legs_ahead && frontier_.outcome == sim::Outcome::running)
            extend();
        return inputs_at(legs_.front().plans, flown_++);
    }

private:
    void start_afresh(const sim::World& world) {
        legs_.clear();
        flown_ = 0;
        frontier_ = world;
        plans_ = {};
        setbacks_ = 0;
        trouble_until_ = 0;
        detour_.reset();
        lookahead_.fly(frontier_, plans_);
        plans_ = lookahead_.plans_from(0, detour_);
    }

    /// Adds a leg, or takes some back.
    void extend() {
        if (frontier_.tick >= trouble_until_) {
            setbacks_ = 0;
            detour_.reset();
        }
        if (setbacks_ == 0 && is_crowded(frontier_) && coast()) return;
        const bool resigned = setbacks_ == most_setbacks;
        lookahead_.fly(frontier_, plans_);
        for (int i = 0;
             i < most_revisions && !lookahead_.leg_is_safe() && (resigned || lookahead_.start_is_safe());
             ++i) {
            plans_ = lookahead_.plans_from(0, detour_);
            lookahead_.fly(frontier_, plans_);
        }
        if (!lookahead_.leg_is_safe() && !resigned) return take_back();
        add_leg();
        plans_ = lookahead_.plans_from(leg_ticks, detour_);
    }

    /// Adds a leg of the plans as they are, and then of standing still, without looking further. False, with
    /// nothing changed, if a ship is hit in it.
    bool coast() {
        add_leg();
        if (hits_in(frontier_) != hits_in(legs_.back().start)) {
            drop_leg();
            return false;
        }
        for (Plan& plan : plans_) {
            std::fill(std::shift_left(plan.begin(), plan.end(), leg_ticks), plan.end(),
                      sim::Input{}.hold(sim::Button::fire));
        }
        return true;
    }

    void drop_leg() {
        frontier_ = std::move(legs_.back().start);
        plans_ = legs_.back().plans;
        legs_.pop_back();
    }

    void add_leg() {
        Leg& leg = legs_.emplace_back(Leg{frontier_, plans_});
        for (int i = 0; i < leg_ticks; ++i) {
            leg.expected[i] = Fingerprint{frontier_};
            sim::step(frontier_, content_, inputs_at(plans_, i), workspace_);
        }
    }

    /// Goes back further each time, and comes at the trouble by way of some other place.
    void take_back() {
        ++setbacks_;
        trouble_until_ = std::max(trouble_until_, frontier_.tick + horizon);
        for (int count = rng_.between(1, 1 + setbacks_); count > 0 && !legs_.empty(); --count) drop_leg();
        const Box area = sim::stage_of(frontier_, content_).area;
        const Fixed x = rng_.between(area.left(), area.right());
        const Fixed y = rng_.between(setbacks_ % 3 == 0 ? area.top() : area.centre.y, area.bottom());
        detour_ = setbacks_ < most_setbacks ? std::optional{Vec2{x, y}} : std::nullopt;
        lookahead_.fly(frontier_, plans_);
        plans_ = lookahead_.plans_from(0, detour_);
    }

    const Content& content_;
    Lookahead lookahead_;
    sim::Workspace workspace_;
    std::deque<Leg> legs_;
    int flown_ = 0;  ///< Ticks of the first leg.

    sim::World frontier_;  ///< After the last leg.
    Plans plans_{};        ///< From the frontier, and not yet tried.

    int setbacks_ = 0;
    std::int64_t trouble_until_ = 0;
    std::optional<Vec2> detour_;
    Rng rng_;
};

Autopilot::Autopilot(const Content& content) : planner_{std::make_unique<Planner>(content)} {}
Autopilot::Autopilot(Autopilot&&) noexcept = default;
Autopilot& Autopilot::operator=(Autopilot&&) noexcept = default;
Autopilot::~Autopilot() = default;

sim::Inputs Autopilot::next(const sim::World& world) {
    return planner_->next(world);
}

}  // namespace starwake::bots
