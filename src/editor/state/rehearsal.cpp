#include <starwake/editor/rehearsal.hpp>

#include <starwake/sim/queries.hpp>
#include <starwake/sim/wounds.hpp>

namespace starwake::editor {
namespace {

constexpr Ticks rehearsed_holder_ticks = 6 * ticks_per_second;
/// A hold is given up once nothing has been worn down for this long.
constexpr Ticks longest_rehearsed_wait = 60 * ticks_per_second;
/// Logic can keep a boss alive for ever.
constexpr Ticks longest_rehearsed_hold = 20 * 60 * ticks_per_second;
constexpr std::size_t rehearsal_snapshot_budget = std::size_t{24} << 20U;

std::vector<sim::Wound> wear_on(const sim::World& world, const Content& content) {
    std::vector<sim::Wound> wounds;
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        if (!monster.holds_clock && !monster.of_boss) continue;
        const MonsterDef& kind = content.monsters[monster.kind];
        if (!kind.is_boss() && (!monster.holds_clock || kind.role != Role::normal)) continue;
        const Ticks length = kind.is_boss() ? rehearsed_phase_ticks : rehearsed_holder_ticks;
        const Ticks left =
            std::clamp(length + kind.phases[monster.phase].guard - monster.phase_ticks, 0, length);
        const std::int64_t due = (std::int64_t{monster.full_health} * left + length - 1) / length;
        wounds.push_back({world.monsters.key(slot),
                          static_cast<std::int32_t>(std::max<std::int64_t>(0, monster.health - due))});
    }
    return wounds;
}

/// Walls push the ship about, so it makes its way back.
sim::Input ghost_input(const sim::World& world, const StageDef& stage) {
    sim::Input input;
    input.hold(sim::Button::ghost);
    const sim::Key ship = world.players[0].ship;
    if (!world.ships.contains(ship)) return input;
    const Vec2 way = stage.start - world.ships.position(ship.slot);
    constexpr int slack = 8;
    if (way.x < -slack) input.hold(sim::Button::left);
    if (way.x > slack) input.hold(sim::Button::right);
    if (way.y < -slack) input.hold(sim::Button::up);
    if (way.y > slack) input.hold(sim::Button::down);
    return input;
}

}  // namespace

const sim::Events& Take::advance(const Content& content, sim::Workspace& workspace) {
    const std::vector<sim::Wound> wounds = wear_on(world, content);
    const StageDef& stage = sim::stage_of(world, content);
    const Ticks length = length_of(stage);
    const bool has_end = stage.ticks > 0;
    const sim::Events& events = sim::step(world, content, {ghost_input(world, stage)}, workspace, wounds);
    // A ghost that has been hit would blink.
    for (const sim::Slot ship : world.ships.slots()) world.ships[ship].safety = 0;
    moment = world.stage.clock_ran ? Moment{world.stage.clock, 0} : Moment{moment.clock, moment.held + 1};
    wearing = !wounds.empty();
    ended = world.outcome != sim::Outcome::running || world.stage.tally_ticks > 0 ||
            (!has_end && moment.clock >= length && world.stage.holders == 0);
    return events;
}

Rehearsal::Rehearsal(std::shared_ptr<const Content> content, const sim::Setup& setup)
    : content_{std::move(content)},
      latest_{sim::start_run(*content_, setup)},
      snapshots_{latest_.world, rehearsal_snapshot_budget} {}

void Rehearsal::advance() {
    const sim::Events& events = latest_.advance(*content_, workspace_);
    const Moment moment = latest_.moment;
    ++times_.ticks;
    if (moment.held == 1) times_.holds.push_back({moment.clock, 0});
    if (moment.held > 0) times_.holds.back().ticks = moment.held;
    for (const sim::Event& event : events) {
        if (event.type != sim::EventType::phase_started) continue;
        const MonsterDef& boss = content_->monsters[MonsterId{event.kind}];
        const std::string& name = boss.phases.at(event.value).name;
        times_.phases.push_back({moment, boss.id, static_cast<int>(event.value),
                                 !name.empty()       ? name
                                 : boss.name.empty() ? boss.id
                                                     : boss.name});
    }
    waited_ = moment.held == 0 || latest_.wearing ? 0 : waited_ + 1;
    times_.stalled =
        !latest_.ended && (waited_ > longest_rehearsed_wait || moment.held > longest_rehearsed_hold);
    latest_.ended = latest_.ended || times_.stalled;
    if (!latest_.ended) snapshots_.offer(latest_.world);
}

Take Rehearsal::take_before(Moment moment) const {
    if (moment >= latest_.moment) return latest_;
    const sim::World& world = snapshots_.latest_by(times_.tick_of(moment));
    return {world, times_.moment_at(static_cast<Ticks>(world.tick))};
}

}  // namespace starwake::editor
