#include <starwake/view/run_view.hpp>

#include "effects/boss_verdicts.hpp"
#include "effects/effects.hpp"
#include "entities/bullet_view.hpp"
#include "entities/monster_view.hpp"
#include "entities/ship_view.hpp"
#include "entities/wake_view.hpp"
#include "hud/boss_bar.hpp"
#include "hud/debug_overlay.hpp"
#include "hud/dialogue.hpp"
#include "hud/hud.hpp"
#include "hud/notices.hpp"
#include "hud/results.hpp"
#include "preload.hpp"
#include "scenery/cut_in.hpp"
#include "scenery/stage_scenery.hpp"
#include "sound_cues.hpp"
#include "terrain/craters.hpp"
#include "terrain/terrain.hpp"

namespace starwake::view {

struct RunView::State {
    StageScenery scenery;
    Terrain terrain;
    Craters craters;
    MonsterView monsters;
    ShipView ships;
    BulletView bullets;
    Effects effects;
    BossVerdicts verdicts;
    DebugOverlay debug;
    std::vector<SoundCue> sounds;

    void draw_walls(const Canvas& field, const Scene& scene) {
        if (scene.options.debug) return draw_raw_walls(field, scene);
        terrain.draw(field, scene);
        craters.draw(field, scene);
    }

    /// Draws the first part of what lies between the terrain and the bullets.
    void draw_monsters_and_blasts(const Canvas& field, const Scene& scene, float lag) {
        monsters.draw_ground(field, scene);
        draw_wakes(field, scene);
        draw_shots(field, scene);
        verdicts.draw_leavers(field, lag);
        monsters.draw_flying(field, scene);
        scenery.draw_above(field, scene);
        draw_cut_in_name(field, scene);
        draw_bombs(field, scene);
        effects.draw(field, scene, lag);
        if (scene.options.hud) verdicts.draw_words(field, lag);
    }

    /// Draws the rest of it.
    void draw_ships_and_pickups(const Canvas& field, const Scene& scene) {
        bullets.gather(scene);
        bullets.draw_glow(field, scene);
        draw_pickups(field, scene);
        draw_laser_warnings(field, scene);
        if (scene.options.hud) draw_meters_at_ships(field, scene);
        ships.draw(field, scene);
    }
};

RunView::RunView() : state_{std::make_unique<State>()} {}
RunView::RunView(RunView&&) noexcept = default;
RunView& RunView::operator=(RunView&&) noexcept = default;
RunView::~RunView() = default;

void RunView::observe(const sim::World& world, const Content& content, const sim::Events& events) {
    state_->ships.observe(world, content);
    state_->effects.observe(world, content, events);
    state_->verdicts.observe(world, content, events);
    state_->scenery.observe(world, content);
    state_->craters.observe(world, events);
    state_->debug.observe(events);
    cue_sounds(world, content, events, state_->sounds);
}

void RunView::reset() {
    state_->ships = {};
    state_->effects.clear();
    state_->verdicts = {};
    state_->scenery.clear();
    state_->craters.clear();
    state_->debug.clear();
    state_->sounds.clear();
}

const std::vector<SoundCue>& RunView::sounds() const {
    return state_->sounds;
}

void RunView::draw(const Canvas& window, const sim::World& world, const Content& content, float fraction,
                   const ViewOptions& options) {
    const Rect bounds = window.bounds();
    if (bounds.width * window.scale() < 1 || bounds.height * window.scale() < 1) return;
    State& state = *state_;
    const Scene scene = Scene::of(world, content, options, fraction);
    const float lag = 1 - saturate(fraction);
    const Canvas around = field_canvas(window);
    const Canvas field = around.clipped(field_area);
    // The field shakes up and down only: sideways, it would bare the edges of the terrain and spoil the aim.
    const Canvas shaken = field.moved({0, state.effects.shake(lag) * options.shake});
    const bool wide = has_side_panels(around);

    // What is made in the background comes in the order that it is asked for.
    state.scenery.draw_behind(field, scene);
    state.scenery.draw_around(around, scene);
    preload_what_comes(field, scene, state.terrain);
    draw_cut_in_picture(field, scene);
    state.draw_walls(shaken, scene);
    const float boss_bar = options.hud ? boss_bar_height(scene) : 0;
    // Hints leave the field wherever there is room beside it.
    std::vector<Hint> field_hints = options.notices ? current_hints(scene) : std::vector<Hint>{};
    std::vector<Hint> side_hints;
    if (options.hud && wide && hints_fit_beside(around, field_hints)) side_hints.swap(field_hints);
    const auto draw_words = [&](NoticeLayer layer) {
        const float below =
            draw_hints(field, field_hints, boss_bar + (wide ? 16 : compact_hud_height), layer);
        if (options.notices) draw_chatter(field, scene, below + 4, layer);
        if (options.notices) draw_notices(field, scene, layer);
        draw_banner(field, options.banner, layer);
    };
    draw_words(NoticeLayer::under_monsters);
    state.draw_monsters_and_blasts(shaken, scene, lag);
    draw_words(NoticeLayer::over_monsters);
    state.draw_ships_and_pickups(shaken, scene);
    field.rect(field_area, faded(state.effects.flash(), options.flashes), Blend::add);
    if (options.hud) {
        if (!wide) draw_compact_hud(field, scene, boss_bar);
        draw_boss_bar(field, scene);
    }
    state.bullets.draw(shaken, scene);
    draw_cores(shaken, scene);

    if (options.notices) draw_dialogue(field, scene);
    if (options.hitboxes && !options.debug) draw_hitboxes(shaken, scene);
    if (options.debug) state.debug.draw(shaken, scene);
    if (options.results) draw_results(field, scene);
    if (options.notices) around.rect(around.bounds(), faded(black, darkness_between_stages(scene)));
    if (options.hud && wide) draw_side_panels(around, scene, side_hints);
}

}  // namespace starwake::view
