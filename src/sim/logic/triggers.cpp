// Decides which triggers fire. They first hear of what happened, then look at the world, and then hear of
// what that brought about. The stage goes before the monsters, and older monsters before younger ones.

#include "logic.hpp"

namespace starwake::sim {
namespace {

bool is_at_place(const Scope& scope, Box place, bool any_ship) {
    if (!any_ship) return touches(place, Box{scope.subject.position, {}});
    const Pool<Ship>& ships = scope.tick.world.ships;
    for (const Slot slot : ships.slots()) {
        if (ships[slot].state != ShipState::wrecked && touches(place, Box{ships.position(slot), {}}))
            return true;
    }
    return false;
}

bool conditions_hold(const Scope& scope, const Conditions& conditions) {
    const Subject& subject = scope.subject;
    if (conditions.health_below &&
        std::int64_t{subject.health} * Fixed::one >= conditions.health_below->wide() * subject.full_health)
        return false;
    const bool any_ship = !scope.mind->owner && !conditions.on;
    return (!conditions.place || is_at_place(scope, *conditions.place, any_ship)) &&
           scope.holds(conditions.when);
}

TriggerState& state_of(const Scope& scope, std::size_t index) {
    return scope.tick.world.logic.triggers[scope.mind->first_trigger + index];
}

bool is_live(const Scope& scope, const Conditions& conditions, std::size_t index) {
    return conditions.present[scope.tick.difficulty()] &&
           (!conditions.in_phase || *conditions.in_phase == scope.subject.phase) &&
           (conditions.times == 0 || state_of(scope, index).firings < conditions.times);
}

void fire_trigger(const Scope& scope, std::size_t index, std::uint8_t player) {
    std::int32_t& firings = state_of(scope, index).firings;
    firings += firings < INT32_MAX ? 1 : 0;
    scope.tick.logic_steps_left -= firing_steps;
    act(scope, {scope.mind->kind, static_cast<std::uint16_t>(index)}, player);
}

/// With `every` alone, a stage counts on while its clock is held.
bool is_due(const Scope& scope, const Conditions& conditions) {
    const World& world = scope.tick.world;
    const bool of_stage = !scope.mind->owner;
    if (of_stage && conditions.at && !world.stage.clock_ran) return false;
    const Ticks time = of_stage && !conditions.at ? scope.subject.age : scope.subject.time;
    const Ticks since = time - std::max(conditions.at.value_or(conditions.every), 1);
    return since == 0 || (since > 0 && conditions.every > 0 && since % conditions.every == 0);
}

/// Runs the triggers that have no `on`. Those with a time wait in a tick that began in a pause.
void watch(Tick& tick, const Mind& mind, bool paused) {
    World& world = tick.world;
    const std::vector<TriggerDef>& triggers = logic_of(world, tick.content, mind).triggers;
    const std::uint8_t player = world.players[0].lives > 0 || !world.players[1].joined ? 0 : 1;
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        const TriggerDef& trigger = triggers[i];
        if (trigger.on) continue;
        if ((mind.owner && !world.monsters.contains(mind.owner)) || !has_logic_steps(tick)) return;
        const Scope scope{tick, &mind,
                          mind.owner ? subject_of(world, mind.owner.slot) : stage_subject(world)};
        const bool timed = trigger.at || trigger.every > 0;
        const bool met = is_live(scope, trigger, i) && (!timed || (!paused && is_due(scope, trigger))) &&
                         conditions_hold(scope, trigger);
        const bool was_met = std::exchange(state_of(scope, i).was_true, met);
        if (met && (timed || !was_met)) fire_trigger(scope, i, player);
    }
}

/// A monster hears of these whoever they befall, and of the others only if they are its own or it names a
/// `monster`.
bool is_public(Occasion occasion) {
    return occasion == Occasion::pickup_taken || occasion == Occasion::rock_dug ||
           occasion == Occasion::ship_hit;
}

bool listens_to_others(const Conditions& conditions) {
    return conditions.on && conditions.on != Occasion::part_lost &&
           (conditions.monster || is_public(*conditions.on));
}

bool concerns(const Happening& happening, const Conditions& conditions, Key listener) {
    if (conditions.monster && conditions.monster != happening.subject.kind) return false;
    if (conditions.pickup && conditions.pickup != happening.pickup) return false;
    if (conditions.on == Occasion::part_lost) {
        return happening.occasion == Occasion::killed && happening.parent &&
               (!listener || listener == happening.parent);
    }
    if (conditions.on != happening.occasion) return false;
    if (listens_to_others(conditions) || listener == happening.subject.key) return true;
    return !listener && happening.occasion != Occasion::started;
}

/// A monster's expressions are about itself, and a stage's about whatever the happening befell.
std::optional<Subject> subject_for(const World& world, const Happening& happening, Key listener) {
    Subject subject = happening.subject;
    if (!listener) {
        subject.time = world.stage.clock;
        subject.age = world.stage.ticks;
    } else if (listener != subject.key) {
        if (!world.monsters.contains(listener)) return std::nullopt;
        subject = subject_of(world, listener.slot);
    }
    return subject;
}

void hear(Tick& tick, const Mind& mind, const Happening& happening) {
    const std::vector<TriggerDef>& triggers = logic_of(tick.world, tick.content, mind).triggers;
    for (std::size_t i = 0; i < triggers.size() && has_logic_steps(tick); ++i) {
        if (!concerns(happening, triggers[i], mind.owner)) continue;
        const std::optional<Subject> subject = subject_for(tick.world, happening, mind.owner);
        if (!subject) return;
        const Scope scope{tick, &mind, *subject};
        if (is_live(scope, triggers[i], i) && conditions_hold(scope, triggers[i]))
            fire_trigger(scope, i, happening.player);
    }
}

void announce(Tick& tick, const Happening& happening) {
    const std::vector<const Mind*>& listeners = tick.scratch.listeners;
    for (auto mind = listeners.begin(); mind != listeners.end() && has_logic_steps(tick); ++mind)
        hear(tick, **mind, happening);
    for (const Key key : {happening.parent, happening.subject.key}) {
        const Mind* mind = key ? find_mind(tick.world, key) : nullptr;
        if (mind != nullptr && !std::ranges::binary_search(listeners, mind)) hear(tick, *mind, happening);
    }
}

void announce_all(Tick& tick) {
    std::vector<Happening>& happenings = tick.world.logic.happenings;
    if (happenings.empty()) return;
    for (const Mind& mind : tick.world.logic.minds) {
        if (!mind.owner ||
            std::ranges::any_of(logic_of(tick.world, tick.content, mind).triggers, listens_to_others))
            tick.scratch.listeners.push_back(&mind);
    }
    // The list grows as triggers act.
    for (std::size_t next = 0; next < happenings.size() && has_logic_steps(tick);)
        announce(tick, Happening{happenings[next++]});
    happenings.clear();
    tick.scratch.listeners.clear();
}

void note_events(Tick& tick, std::size_t first) {
    World& world = tick.world;
    for (const Event& event : std::span{tick.scratch.events}.subspan(first)) {
        const auto note = [&](Occasion occasion, PickupId pickup = {}) {
            world.logic.happenings.push_back(
                {occasion, {.position = event.position}, {}, pickup, event.player});
        };
        if (event.type == EventType::pickup_taken) note(Occasion::pickup_taken, {event.kind});
        if (event.type == EventType::ship_hit) note(Occasion::ship_hit);
        if (event.type == EventType::rock_broken) note(Occasion::rock_dug);
        if (event.type == EventType::monster_uncovered && world.monsters.contains(event.subject))
            note_happening(tick, Occasion::uncovered, event.subject.slot, 0);
    }
}

}  // namespace

void report_logic_limit(Tick& tick) {
    if (std::exchange(tick.logic_met_limit, true)) return;
    ++tick.world.run_logic.stopped_ticks;
    tick.emit({EventType::logic_stopped});
}

bool has_logic_steps(Tick& tick) {
    if (--tick.logic_steps_left >= 0) return true;
    report_logic_limit(tick);
    return false;
}

void run_triggers(Tick& tick) {
    World& world = tick.world;
    if (world.logic.minds.empty() || world.stage.tally_ticks > 0) return world.logic.happenings.clear();
    const bool paused = world.logic.paused;
    note_events(tick, 0);
    announce_all(tick);
    for (const Mind& mind : world.logic.minds) watch(tick, mind, paused);
    announce_all(tick);
    if (tick.parts_may_be_orphaned) remove_spent_monsters(tick);
    drop_dead_minds(world, tick.content);
    if (tick.scratch.digs.empty() && tick.scratch.paints.empty()) return;
    // The triggers hear in the next tick of what their own changes of terrain bring about.
    const std::size_t first_event = tick.scratch.events.size();
    change_terrain(tick);
    note_events(tick, first_event);
}

}  // namespace starwake::sim
