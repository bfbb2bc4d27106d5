#include <fmt/format.h>

#include <starwake/app/language_choice.hpp>
#include <starwake/app/sim_controls.hpp>
#include <starwake/base/print.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/platform/storage.hpp>

#include "offscreen_renderer.hpp"
#include "overflow_warning.hpp"
#include "progress_bar.hpp"
#include "sim_outputs.hpp"
#include "trace.hpp"

namespace starwake::app {
namespace {

/// A run that keeps its past only if it is to be recorded.
class HeadlessRun {
public:
    HeadlessRun(const GameData& data, const sim::Setup& setup, bool recorded)
        : run_{new_run(data.loaded(), data.mods(), setup, 0)},
          recorded_{recorded},
          world_{run_.timeline.world()} {}

    const sim::World& world() const { return recorded_ ? run_.timeline.world() : world_; }

    const sim::Events& play(const sim::Inputs& inputs) {
        run_.assisted |= play::is_assisted({}, world().setup, {inputs});
        return recorded_ ? run_.timeline.play(inputs)
                         : sim::step(world_, run_.timeline.content(), inputs, workspace_);
    }

    play::RunFacts facts() const {
        return {.mode = run_.mode, .assisted = run_.assisted, .stock = run_.stock};
    }
    replay::Replay replay() const { return replay::describe(run_.timeline, run_.header(), run_.files()); }

private:
    play::Run run_;
    bool recorded_;
    sim::World world_;
    sim::Workspace workspace_;
};

void save_screenshot(const std::filesystem::path& file, const gfx::Bitmap& picture) {
    try {
        platform::write_atomically(file, platform::encode_png(picture));
    } catch (const Failure& failure) {
        throw BadInput{file, failure.what()};
    }
}

/// A replay carries every stage of its run, and a bot looks some way ahead.
std::optional<std::int64_t> ticks_to_load(const SimOptions& options) {
    constexpr std::int64_t look_ahead = 60 * ticks_per_second;
    return options.ticks && !options.record ? std::optional{*options.ticks + look_ahead} : std::nullopt;
}

std::int64_t last_tick(const SimOptions& options) {
    if (!options.record) return options.ticks.value_or(INT64_MAX);
    // One tick too many shows that the run does not fit a replay.
    return std::min<std::int64_t>(options.ticks.value_or(replay::length_limit), replay::length_limit + 1);
}

}  // namespace

int run_sim(const SimOptions& options) {
    if (options.host || options.join) return run_online_sim(options);
    GameData data{options.run.mods,
                  options.screenshot ? GameData::Extent::whole : GameData::Extent::as_needed};
    const sim::Setup setup = prepare_run(data, options.run, 1, ticks_to_load(options));
    const Content& content = data.content();
    const SimControls source{options.input};
    const bots::InputSource controls = source.for_run(content, setup.seed);
    refuse_harmful_outputs(outputs_of(options), {.files = source.files(), .mods = options.run.mods});
    refuse_unknown_language(options.run.language, data.files());
    if (options.screenshot) speak_offscreen(options.run.language, data.files());
    HeadlessRun run{data, setup, options.record.has_value()};
    const sim::World& world = run.world();
    Tracer tracer{content};
    std::optional<OffscreenRenderer> renderer;
    if (options.screenshot) renderer.emplace(data.files(), options.size);

    const std::int64_t last = last_tick(options);
    for (ProgressBar progress{"Ticks run", options.ticks}; world.tick < last;) {
        const std::int64_t before = world.tick;
        const sim::Events& events = run.play(controls(world));
        if (world.tick == before) break;
        if (options.trace) print_output("{}", tracer.line(world, events));
        progress.update(world.tick);
        if (renderer) renderer->view().observe(world, content, events);
        if (options.screenshot_every && world.tick % *options.screenshot_every == 0) {
            save_screenshot(numbered_for_tick(*options.screenshot, world.tick),
                            renderer->take(world, content));
        }
    }

    warn_of_overflows(world);
    if (renderer) save_screenshot(*options.screenshot, renderer->take(world, content));
    if (options.record) write_replay(*options.record, run.replay());
    print_output("{}\n", summary_line(world, content, run.facts()));
    return 0;
}

}  // namespace starwake::app
