#include <starwake/sim/step.hpp>

#include <starwake/sim/validate.hpp>
#include <starwake/sim/wounds.hpp>

#include "logic/logic.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

constexpr std::uint32_t usual_layered_emitters = 64;
constexpr std::uint32_t usual_layers = 12;

bool should_step(const World& world, const Content& content, const Inputs& inputs) {
    for (int player = 0; player < player_limit; ++player) {
        if (inputs[player].held(Button::start) && can_start(world, content, player)) return true;
    }
    return world.outcome == Outcome::running;
}

/// Monsters steer by where the ships have gone, unless walls that they carry must push the ships first.
void move_ships_and_monsters(Tick& tick) {
    const bool monsters_lead = !tick.world.carried_walls.empty();
    if (monsters_lead) move_monsters(tick);
    list_walls(tick);
    move_ships(tick);
    if (!monsters_lead) move_monsters(tick);
}

void move_everything(Tick& tick) {
    restrain_fight(tick);
    admit_players(tick);
    trigger_bombs(tick);
    advance_lives(tick);
    move_ships_and_monsters(tick);
    lay_wakes(tick);
    fire_weapons(tick);
    accelerate_bullets(tick);
    move_bullets(tick);
    move_pickups(tick);
    move_shots(tick);
}

void apply_effects(Tick& tick, std::span<const Wound> wounds) {
    resolve_hits(tick);
    apply_beams(tick);
    count_grazes(tick);
    finish_rebounds(tick);
    apply_bombs(tick);
    for (const Wound& wound : wounds) wound_monster(tick, wound.monster, wound.damage);
    time_out_phases(tick);
    advance_scores(tick);
    remove_offscreen(tick);
    remove_spent_monsters(tick);
    change_terrain(tick);
    run_triggers(tick);
}

void spawn_everything(Tick& tick) {
    grow_ribbons(tick);
    spawn_pattern_shots(tick);
    spawn_reflections(tick);
    queue_waves(tick);
    spawn_monsters(tick);
    run_guns(tick);
    run_fired_patterns(tick);
    spawn_monsters(tick);
    spawn_bullets(tick);
    spawn_pickups(tick);
}

}  // namespace

Workspace::Workspace() : Workspace{Culling::fast} {}

Workspace::Workspace(Culling culling) : scratch_{std::make_unique<Scratch>()} {
    const auto reserve = [](std::size_t count, auto&... lists) { (lists.reserve(count), ...); };
    Scratch& s = *scratch_;
    s.culler = culling == Culling::fast ? make_fast_culler() : make_reference_culler();
    s.spare_coroutines.resize(usual_layered_emitters);
    for (auto& coroutines : s.spare_coroutines) coroutines.reserve(usual_layers);
    reserve(usual_bullets, s.events, s.hits, s.sorted_hits, s.bullet_spawns, s.volley.bullets,
            s.volley.parameters, s.rock_queries, s.rock_hits);
    reserve(2 * usual_bullets + 2, s.bucket_ends);
    reserve(usual_others, s.monster_spawns, s.pickup_spawns, s.late_hits, s.broad_phase, s.targets,
            s.target_bounds, s.homing_shots, s.monsters.colliders, s.monsters.parts, s.monsters.away,
            s.monsters.overdue, s.monsters.buried, s.walls, s.wall_bounds, s.digs, s.weapons.in_beam);
    reserve(usual_others, s.wake_bounds, s.wake_broad_phase);
}
Workspace::Workspace(Workspace&&) noexcept = default;
Workspace& Workspace::operator=(Workspace&&) noexcept = default;
Workspace::~Workspace() = default;

Tick::Tick(World& changing, const Content& definitions, const Inputs& held, Scratch& buffers)
    : world{changing},
      content{definitions},
      rules{definitions.rules},
      stage{stage_of(changing, definitions)},
      inputs{held},
      scratch{buffers},
      culler{*buffers.culler},
      walls{walls_of(world, content)},
      patterns{pattern::Number{std::min(rules.rank[difficulty()] + stage.extra_rank, Fixed{1})}, world.rng,
               scratch.volley} {
    patterns.facts = &pattern_facts;
    patterns.difficulty = static_cast<int>(difficulty());
    patterns.earned_rank = pattern::Number{earned_rank(world, rules)};
}

World start_run(const Content& content, const Setup& setup) {
    World world{.setup = setup, .rng = Rng{setup.seed}};
    const ShipId usual = content.stages[setup.stages.front()].ship;
    for (ShipId& ship : world.setup.ships) {
        if (!ship) ship = usual ? usual : content.campaign.ships.front();
    }
    world.ships.reset(player_limit);
    const auto prepare = [](auto&... pools) {
        ((pools.reset(pool_limit), pools.reserve(usual_others)), ...);
    };
    prepare(world.shots, world.monsters, world.pickups);
    if (keeps_room_for_waves(setup)) world.monsters.reset(monster_pool_limit);
    world.bullets.reserve(usual_bullets);
    world.scripts.reserve(usual_bullets);
    world.accelerations.reserve(usual_bullets);
    world.guns.reserve(usual_others);
    world.wake.reserve(usual_others);

    world.stage.id = setup.stages.front();
    begin_stage(world, content, setup.start_clock);
    world.stage.skipped_phases = setup.start_phase;
    for (int player = 0; player < setup.players; ++player) join(world, content, player);
    for (const Slot ship : world.ships.slots()) place_at_start(world, content, ship);
    return world;
}

const Events& step(World& world, const Content& content, const Inputs& inputs, Workspace& workspace) {
    return step(world, content, inputs, workspace, {});
}

const Events& step(World& world, const Content& content, const Inputs& inputs, Workspace& workspace,
                   std::span<const Wound> wounds) {
    Scratch& scratch = workspace.scratch();
    scratch.events.clear();
    if (!should_step(world, content, inputs)) return scratch.events;
    const auto finished = [&](Pass pass) {
        if (workspace.after_pass) workspace.after_pass(pass);
    };

    ++world.tick;
    advance_dialogue(world, content, inputs, scratch.events);
    advance_stage(world, content, scratch.events);
    follow_scroll(world, content);
    Tick tick{world, content, inputs, scratch};
    tick.culler.begin_tick(tick);
    move_everything(tick);
    finished(Pass::movement);
    run_box_pass(tick);
    run_guard_pass(tick);
    finished(Pass::boxes);
    run_circle_pass(tick);
    run_wake_pass(tick);
    finished(Pass::circles);
    run_wall_pass(tick);
    finished(Pass::walls);
    apply_effects(tick, wounds);
    spawn_everything(tick);
    settle_outcome(tick);
    finished(Pass::effects);
#ifndef NDEBUG
    validate(world, content);
#endif
    return scratch.events;
}

}  // namespace starwake::sim
