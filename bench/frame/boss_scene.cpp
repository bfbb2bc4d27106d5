#include <starwake/platform/window.hpp>

#include "benchmarks.hpp"
#include "contest.hpp"
#include "render/renderer.hpp"
#include "sdl_peer.hpp"
#include "stage_run.hpp"

namespace starwake::bench {
namespace {

constexpr gfx::PixelSize full_hd{1920, 1080};

bool has_boss(const StageRun& run) {
    for (const sim::Slot slot : run.world().monsters.slots()) {
        if (run.content().monsters[run.world().monsters[slot].kind].role == Role::boss) return true;
    }
    return false;
}

/// Returns the inputs that lead to the moment of the boss fight with the most bullets.
std::vector<sim::Inputs> way_to_climax(const std::string& stage) {
    StageRun run{stage};
    std::vector<sim::Inputs> inputs = run.autopilot_inputs();
    std::pair<std::size_t, std::int64_t> most{0, 0};
    for (const sim::Inputs& input : inputs) {
        run.tick(input);
        if (has_boss(run)) most = std::max(most, {run.world().bullets.size(), run.world().tick});
    }
    if (most.first == 0) throw std::runtime_error{stage + " has no boss that fires"};
    inputs.resize(most.second);
    return inputs;
}

}  // namespace

void boss_scene(const Session& session, Screen& screen) {
    if (!session.wants("frame/1080p")) return;
    screen.open();
    const std::string stage = campaign_stages().back();
    StageRun run{stage};
    for (const sim::Inputs& input : way_to_climax(stage)) run.tick(input);
    const gfx::DrawList& list = run.draw(full_hd);
    platform::ArtStore& art = run.art();

    platform::Window window{"ours", {.size = full_hd, .renderer = platform::RendererChoice::cpu}};
    SdlPeer software{"software", full_hd, 0, art};
    // Batched RenderGeometry from an atlas is the best that OpenGL can be given, and the game has that
    // already.
    const platform::Owned<SDL_Window, SDL_DestroyWindow> side{platform::checked(
        SDL_CreateWindow("opengl", Screen::width - full_hd.width, 0, full_hd.width, full_hd.height, 0),
        "no window")};
    const auto opengl = platform::make_gpu_renderer(*side, true);
    if (!opengl) throw std::runtime_error{"SDL has no OpenGL driver here"};
    const auto upright = platform::Rotation::none;

    const Contest contest{"frame/1080p",
                          1,
                          101,
                          4,
                          {{"bullets", run.world().bullets.size()}, {"things_drawn", list.centres.size()}}};
    run_contest(session, contest,
                {{"ours", [&] { window.present(list, art); }, [&] { return window.capture(list, art); }},
                 {"sdl_software", [&] { software.present(list); }, [&] { return software.picture(list); }},
                 {"sdl_opengl", [&] { opengl->draw(list, art, upright), opengl->show(); },
                  [&] { return opengl->draw(list, art, upright), opengl->read(upright); }}});
}

}  // namespace starwake::bench
