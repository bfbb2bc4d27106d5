#include "logic.hpp"

namespace starwake::sim {
namespace {

std::optional<std::size_t> index_among(const std::vector<VariableDef>& variables, pattern::NameKey key) {
    const auto found = std::ranges::find(variables, key, &VariableDef::key);
    if (found == variables.end()) return std::nullopt;
    return found - variables.begin();
}

/// The result is const if the world is.
template <typename AnyWorld>
auto find_variable(AnyWorld& world, const Content& content, const Mind* own, pattern::NameKey key)
    -> decltype(world.logic.values.data()) {
    for (const Mind* mind : {own, find_mind(world, {})}) {
        if (mind == nullptr) continue;
        if (const auto index = index_among(logic_of(world, content, *mind).variables, key))
            return &world.logic.values[mind->first_value + *index];
    }
    const auto index = index_among(content.rules.variables, key);
    return index ? &world.run_logic.values[*index] : nullptr;
}

pattern::Number read_name(const Scope& scope, pattern::NameKey key) {
    if (const pattern::Number* variable = scope.variable(key)) return *variable;
    Tick& tick = scope.tick;
    const Vec2 position = scope.subject.position;
    if (const auto value =
            pattern::fact_of_place(key, {position, nearest_ship(tick.world, tick.content, position)}))
        return *value;
    if (key == pattern::name_key("parts")) tick.logic_steps_left -= std::ssize(tick.scratch.monsters.parts);
    return read_fact(tick.world, tick.content, scope.subject, key);
}

}  // namespace

Subject subject_of(const World& world, Slot slot) {
    const Monster& monster = world.monsters[slot];
    return {.key = world.monsters.key(slot),
            .kind = monster.kind,
            .position = world.monsters.position(slot),
            .phase = monster.phase,
            .mirrored = monster.mirrored,
            .age = monster.age,
            .time = monster.phase_ticks,
            .health = monster.health,
            .full_health = monster.full_health};
}

Subject stage_subject(const World& world) {
    return {.position = field_box.centre, .age = world.stage.ticks, .time = world.stage.clock};
}

const Mind* find_mind(const World& world, Key owner) {
    const std::vector<Mind>& minds = world.logic.minds;
    if (!owner) return !minds.empty() && !minds.front().owner ? minds.data() : nullptr;
    const auto found = std::ranges::partition_point(
        minds, [&](const Mind& mind) { return mind.owner.generation < owner.generation; });
    return found != minds.end() && found->owner == owner ? &*found : nullptr;
}

pattern::Number* Scope::variable(pattern::NameKey key) const {
    return find_variable(tick.world, tick.content, mind, key);
}

pattern::Number Scope::value(const Expression& expression) const {
    using Kind = pattern::Term::Kind;
    tick.logic_steps_left -= std::ssize(*expression.terms);
    return pattern::evaluate_terms(*expression.terms, [&](const pattern::Term& term) {
        if (term.kind == Kind::name) return read_name(*this, term.index);
        if (term.kind == Kind::random) return pattern::Number::scaled(tick.world.rng.next(), -32);
        return term.kind == Kind::rank ? tick.patterns.rank + tick.patterns.earned_rank : term.value;
    });
}

std::optional<pattern::Number> variable_of(const World& world, const Content& content,
                                           std::string_view name) {
    const pattern::Number* variable = find_variable(world, content, nullptr, pattern::name_key(name));
    return variable != nullptr ? std::optional{*variable} : std::nullopt;
}

bool gun_may_begin(Tick& tick, const Gun& gun, Key owner) {
    return has_logic_steps(tick) &&
           Scope{tick, find_mind(tick.world, owner), subject_of(tick.world, owner.slot)}.holds(gun.when);
}

bool arrival_may_come(Tick& tick, const Arrival& arrival) {
    return has_logic_steps(tick) && Scope{tick, nullptr, stage_subject(tick.world)}.holds(arrival.when);
}

}  // namespace starwake::sim
