#pragma once

#include <starwake/app/game_data.hpp>
#include <starwake/sim/step.hpp>
#include <starwake/view/run_view.hpp>

namespace starwake::bench {

/// A StageRun is one of the game's own stages, with the view that a window has of it.
class StageRun {
public:
    explicit StageRun(const std::string& stage) : StageRun{app::RunOptions{.stage = stage}} {}
    explicit StageRun(const app::RunOptions& options);

    /// Returns the autopilot's inputs for the whole stage, so that its thinking is not timed.
    std::vector<sim::Inputs> autopilot_inputs() const;

    void tick(const sim::Inputs& inputs);
    const gfx::DrawList& draw(gfx::PixelSize size);

    const sim::World& world() const { return world_; }
    const Content& content() const { return data_.content(); }
    platform::ArtStore& art() { return *art_; }

private:
    app::GameData data_;
    sim::World world_;
    sim::Workspace workspace_;
    std::unique_ptr<platform::ArtStore> art_;
    view::RunView view_;
    gfx::DrawList list_;
};

enum class Secrets : std::uint8_t { left_out, included };
std::vector<std::string> campaign_stages(Secrets secrets = Secrets::left_out);

}  // namespace starwake::bench
