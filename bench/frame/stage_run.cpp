#include "stage_run.hpp"

#include <starwake/bots/autopilot.hpp>

namespace starwake::bench {

StageRun::StageRun(const app::RunOptions& options) : data_{options.mods}, art_(app::open_art(data_.files())) {
    const sim::Setup setup = app::prepare_run(data_, options, 1);
    world_ = sim::start_run(content(), setup);
}

std::vector<sim::Inputs> StageRun::autopilot_inputs() const {
    bots::Autopilot pilot{content()};
    sim::Workspace workspace;
    std::vector<sim::Inputs> inputs;
    for (sim::World world = world_; world.outcome == sim::Outcome::running;) {
        sim::step(world, content(), inputs.emplace_back(pilot.next(world)), workspace);
    }
    return inputs;
}

void StageRun::tick(const sim::Inputs& inputs) {
    view_.observe(world_, content(), sim::step(world_, content(), inputs, workspace_));
}

const gfx::DrawList& StageRun::draw(gfx::PixelSize size) {
    list_.reset(size);
    view_.draw(gfx::Canvas{list_, *art_}, world_, content());
    return list_;
}

std::vector<std::string> campaign_stages(Secrets secrets) {
    const app::GameData data{{}};
    const Content& content = data.content();
    std::vector<StageId> stages = content.campaign.stages;
    if (secrets == Secrets::included)
        stages.insert(stages.end(), content.campaign.secret_stages.begin(),
                      content.campaign.secret_stages.end());
    std::vector<std::string> ids;
    ids.reserve(stages.size());
    for (const StageId stage : stages) ids.push_back(content.stages[stage].id);
    return ids;
}

}  // namespace starwake::bench
