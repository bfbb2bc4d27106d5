#include <starwake/bots/autopilot.hpp>

#include <algorithm>
#include <deque>

#include "lookahead.hpp"

namespace starwake::bots {
namespace {

/// The planner works this far ahead of the ship, so that it can still take segments back.
constexpr std::size_t segments_ahead = 14;
/// The planner backtracks this often at one spot before it accepts a hit.
constexpr int most_backtracks = 40;
/// A segment is revised this often before it is given up. Each revision changes what is aimed where, and so
/// needs a new run.
constexpr int most_revisions = 2;

/// Holds enough of a world to tell whether it is the one that was planned for.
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

struct PlanSegment {
    sim::World start;
    Plans plans;
    std::array<Fingerprint, segment_ticks> expected{};  ///< The world should match these before each tick.
};

}  // namespace

class Autopilot::Planner {
public:
    Planner(const Content& content, Tactics tactics) : content_{content}, lookahead_{content, tactics} {}

    sim::Inputs next(const sim::World& world) {
        if (world.outcome != sim::Outcome::running) return {};
        if (flown_ == segment_ticks) {
            segments_.pop_front();
            flown_ = 0;
        }
        if (segments_.empty() || segments_.front().expected[flown_] != Fingerprint{world})
            start_afresh(world);
        while (flown_ == 0 && segments_.size() < segments_ahead && frontier_.outcome == sim::Outcome::running)
            extend();
        return lookahead_.inputs_at(segments_.front().plans, flown_++, world);
    }

private:
    void start_afresh(const sim::World& world) {
        segments_.clear();
        flown_ = 0;
        frontier_ = world;
        plans_ = {};
        backtracks_ = 0;
        trouble_until_ = 0;
        detour_.reset();
        lookahead_.fly(frontier_, plans_);
        plans_ = lookahead_.plans_from(0, detour_);
    }

    /// Adds a segment, or takes some back.
    void extend() {
        if (frontier_.tick >= trouble_until_) {
            backtracks_ = 0;
            detour_.reset();
        }
        if (backtracks_ == 0 && is_crowded(frontier_) && coast()) return;
        const bool resigned = backtracks_ == most_backtracks;
        lookahead_.fly(frontier_, plans_);
        for (int i = 0;
             i < most_revisions && !lookahead_.segment_is_safe() && (resigned || lookahead_.start_is_safe());
             ++i) {
            plans_ = lookahead_.plans_from(0, detour_);
            lookahead_.fly(frontier_, plans_);
        }
        if (!lookahead_.segment_is_safe() && !resigned) return backtrack();
        add_segment();
        plans_ = lookahead_.plans_from(segment_ticks, detour_);
    }

    /// Adds a segment of the plans as they are, and then of standing still, without looking further. Returns
    /// false, with nothing changed, if a ship is hit in it.
    bool coast() {
        add_segment();
        if (hits_in(frontier_) != hits_in(segments_.back().start)) {
            drop_segment();
            return false;
        }
        for (Plan& plan : plans_) {
            std::fill(std::shift_left(plan.begin(), plan.end(), segment_ticks), plan.end(),
                      sim::Input{}.hold(sim::Button::fire));
        }
        return true;
    }

    void drop_segment() {
        frontier_ = std::move(segments_.back().start);
        plans_ = segments_.back().plans;
        segments_.pop_back();
    }

    void add_segment() {
        PlanSegment& segment = segments_.emplace_back(PlanSegment{frontier_, plans_});
        for (int i = 0; i < segment_ticks; ++i) {
            segment.expected[i] = Fingerprint{frontier_};
            sim::step(frontier_, content_, lookahead_.inputs_at(plans_, i, frontier_), workspace_);
        }
    }

    /// Goes back further each time, and comes at the trouble by way of some other position.
    void backtrack() {
        ++backtracks_;
        trouble_until_ = std::max(trouble_until_, frontier_.tick + horizon);
        for (int count = rng_.between(1, 1 + backtracks_); count > 0 && !segments_.empty(); --count)
            drop_segment();
        const Box area = sim::stage_of(frontier_, content_).area;
        const Fixed x = rng_.between(area.left(), area.right());
        const Fixed y = rng_.between(backtracks_ % 3 == 0 ? area.top() : area.centre.y, area.bottom());
        detour_ = backtracks_ < most_backtracks ? std::optional{Detour{{x, y}, backtracks_ % 2 == 1}}
                                                : std::nullopt;
        lookahead_.fly(frontier_, plans_);
        plans_ = lookahead_.plans_from(0, detour_);
    }

    const Content& content_;
    Lookahead lookahead_;
    sim::Workspace workspace_;
    std::deque<PlanSegment> segments_;
    int flown_ = 0;  ///< This many ticks of the first segment have been played.

    sim::World frontier_;  ///< This is the world after the last segment.
    Plans plans_{};        ///< These start at the frontier, and have not been tried yet.

    int backtracks_ = 0;
    std::int64_t trouble_until_ = 0;
    std::optional<Detour> detour_;
    Rng rng_;
};

Autopilot::Autopilot(const Content& content, Tactics tactics)
    : planner_{std::make_unique<Planner>(content, tactics)} {}
Autopilot::Autopilot(Autopilot&&) noexcept = default;
Autopilot& Autopilot::operator=(Autopilot&&) noexcept = default;
Autopilot::~Autopilot() = default;

sim::Inputs Autopilot::next(const sim::World& world) {
    return planner_->next(world);
}

}  // namespace starwake::bots
