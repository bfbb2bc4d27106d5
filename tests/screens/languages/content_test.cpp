// The game's own text, which the tour's small mod replaces, in every language.

#include <starwake/language/tr.hpp>
#include <starwake/play/boss_starts.hpp>
#include <starwake/sim/step.hpp>
#include <starwake/view/layout.hpp>

#include "../visitor.hpp"
#include "hud/boss_bar.hpp"
#include "hud/dialogue.hpp"
#include "hud/hud.hpp"
#include "hud/notices.hpp"
#include "hud/results.hpp"
#include "pages.hpp"
#include "proofreader.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

/// Its only mod changes nothing.
struct PlainHome : Home {
    PlainHome() {
        std::filesystem::remove_all(mod);
        scratch.write("small/languages/en.po", "");
    }
};

/// Returns the stage at each moment at which it shows other words.
std::vector<sim::World> wordy_moments(const Content& content, const sim::Setup& setup) {
    const StageDef& stage = content.stages[setup.stages.front()];
    sim::World calm = sim::start_run(content, setup);
    calm.stage.ticks = 100;
    std::vector<sim::World> moments{calm};
    calm.stage.ticks = 1000;
    calm.stage.clock = 0;
    moments.emplace_back(calm).outcome = sim::Outcome::cleared;
    for (const Notice& notice : stage.notices) moments.emplace_back(calm).stage.clock = notice.at + 30;
    for (std::size_t index = 0; index < stage.logic.triggers.size(); ++index) {
        const TriggerDef& trigger = stage.logic.triggers[index];
        const sim::TriggerRef ref{{}, static_cast<std::uint16_t>(index)};
        if (!trigger.notice.empty()) moments.emplace_back(calm).logic.notice = sim::Firing{ref, {}, 970};
        for (std::size_t line = 0; line < trigger.say.size(); ++line)
            moments.emplace_back(calm).logic.dialogue = {
                {ref}, static_cast<std::uint16_t>(line), trigger.say[line].ticks - 8, 60};
    }
    return moments;
}

void add_boss_phases(std::vector<sim::World>& moments, const Content& content, sim::Setup setup) {
    const view::ViewOptions options;
    sim::Workspace workspace;
    for (const play::BossStart& start : play::boss_starts_in(content, content.stages[setup.stages.front()])) {
        setup.start_clock = start.clock;
        for (setup.start_phase = 0; setup.start_phase < std::ssize(content.monsters[start.boss].phases);
             ++setup.start_phase) {
            sim::World& world = moments.emplace_back(sim::start_run(content, setup));
            while (world.tick < 1200 &&
                   view::boss_bar_height(view::Scene::of(world, content, options, 1)) == 0)
                sim::step(world, content, {}, workspace);
            // The bar slides in.
            for (int tick = 0; tick < 30; ++tick) sim::step(world, content, {}, workspace);
        }
    }
}

/// Draws all of a run's picture that has words.
void draw_words(const gfx::Canvas& window, const sim::World& world, const Content& content) {
    const view::ViewOptions options{.high_score = 1'234'560, .pace = -12'300};
    const view::Scene scene = view::Scene::of(world, content, options, 1);
    const gfx::Canvas around = view::field_canvas(window), field = around.clipped(view::field_area);
    const bool wide = view::has_side_panels(around);
    std::vector<view::Hint> hints = view::current_hints(scene), beside;
    if (wide && view::hints_fit_beside(around, hints)) beside.swap(hints);
    const float top = view::boss_bar_height(scene);
    for (const auto layer : {view::NoticeLayer::under_monsters, view::NoticeLayer::over_monsters}) {
        view::draw_chatter(field, scene,
                           view::draw_hints(field, hints, top + view::compact_hud_height, layer) + 4, layer);
        view::draw_notices(field, scene, layer);
    }
    wide ? view::draw_side_panels(around, scene, beside) : view::draw_compact_hud(field, scene, top);
    view::draw_boss_bar(field, scene);
    view::draw_dialogue(field, scene);
    view::draw_results(field, scene);
}

}  // namespace

TEST_CASE("every stage's HUD, notices, dialogue and phases are whole in every language",
          "[languages][content]") {
    const PlainHome home;
    Console console{home};
    console.content_service.finish_loading();
    std::vector<std::pair<play::RunPtr, std::vector<sim::World>>> stages;
    for (const StageDef& stage : console.content_service.catalogue().stages.all) {
        play::RunPtr run = console.content_service.start({.stage = stage.id, .invulnerable = true}, 1);
        std::vector<sim::World> moments = wordy_moments(run->timeline.content(), run->timeline.world().setup);
        add_boss_phases(moments, run->timeline.content(), run->timeline.world().setup);
        stages.emplace_back(std::move(run), std::move(moments));
    }
    ReadableArt& art = console.desktop.art();
    for (const std::string& language : shipped_languages) {
        console.context.settings.language = language;
        console.frames(2);
        for (const auto& [run, moments] : stages) {
            const Content& content = run->timeline.content();
            for (const sim::World& world : moments) {
                for (const gfx::PixelSize size : {gfx::PixelSize{600, 700}, gfx::PixelSize{1280, 720}}) {
                    const std::string name = fmt::format("{}, {}, width {}", language,
                                                         content.stages[world.stage.id].id, size.width);
                    gfx::DrawList list{size};
                    draw_words({list, art}, world, content);
                    const std::vector<Phrase> phrases = art.read(list);
                    check_uncut(phrases, name);
                    check_apart(phrases, name);
                    check_translated(art, language, home.scratch.path(), name);
                }
            }
        }
    }
}

TEST_CASE("the game's modes, ships, missions, music and endings are whole in every language",
          "[languages][content]") {
    const std::string language = GENERATE(from_range(shipped_languages));
    const gfx::PixelSize size = GENERATE(gfx::PixelSize{600, 700}, gfx::PixelSize{1280, 720});
    INFO(language << ", width " << size.width);
    const PlainHome home;
    Console console{home, size};
    ui::UiContext& context = console.context;
    context.settings.language = language;
    Visitor visitor{console, input::Device::keyboard};
    console.content_service.finish_loading();
    const Campaign campaign = console.content_service.catalogue().campaign;
    const auto browse = [&](const std::string& name, ui::ScreenPtr screen, input::MenuAction step,
                            std::size_t steps) {
        console.loop.screens().apply(ui::push(std::move(screen)));
        for (std::size_t i = 0; i < steps; ++i, visitor.press(step))
            visitor.look(fmt::format("game-{}-{}", name, i));
        console.loop.screens().apply(ui::pop());
    };
    using enum input::MenuAction;
    browse("modes", ui::modes_screen(context), right, 8);
    browse("ships", ui::hangar_screen(context, play::Mode::arcade), right, campaign.ships.size());
    browse("missions", ui::missions_screen(context), right, campaign.missions.size());
    browse("music", ui::music_room_screen(context), down, campaign.music_room.size());
    browse("career", ui::career_screen(context), down, 4);
    browse("phases", ui::phases_screen(context), down, 2);
    browse("bests", ui::bests_screen(context), down, 4);
    for (const std::string route : {"kestrel", "lancer", "warden", "secret"}) {
        const bool secret = route == "secret";
        const play::RunPtr run = console.content_service.start(
            {.stage = secret ? "stage6" : "classic", .ship = secret ? "kestrel" : route}, 1);
        console.loop.screens().apply(ui::push(ui::ending_screen(context, *run, [] { return ui::pop(); })));
        for (int page = 0; page < 3; ++page) {
            console.frames(14);
            visitor.look(fmt::format("game-ending-{}-{}", route, page));
            visitor.press(confirm);
        }
        console.loop.screens().apply(ui::pop());
    }
}

}  // namespace starwake::test
