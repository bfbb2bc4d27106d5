#include <starwake/app/sim_controls.hpp>

#include <fmt/format.h>

#include <starwake/app/game_data.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/bots/autopilot.hpp>
#include <starwake/bots/novice.hpp>
#include <starwake/platform/storage.hpp>

namespace starwake::app {
namespace {

InputScript read_input_script(const std::string& name) {
    const std::filesystem::path file = path_from_utf8(name);
    try {
        load::Diagnostics diagnostics;
        InputScript script{read_file(file, input_script_size_limit), name, diagnostics};
        refuse_errors(diagnostics);
        return script;
    } catch (const Failure& failure) {
        throw BadInput{file, fmt::format("{}; --input takes idle, autopilot, scorer, novice or a text file",
                                         failure.what())};
    }
}

template <typename Pilot>
bots::InputSource flown_by(Pilot pilot) {
    return [shared = std::make_shared<Pilot>(std::move(pilot))](const sim::World& world) {
        return shared->next(world);
    };
}

}  // namespace

SimControls::SimControls(const std::string& source) : name_{load::lowercase(source)} {
    if (name_ == "idle") {
        script_.emplace();
    } else if (name_ != "scorer" && name_ != "autopilot" && name_ != "novice") {
        files_.push_back(path_from_utf8(source));
        script_ = read_input_script(source);
    }
}

bots::InputSource SimControls::for_run(const Content& content, std::uint64_t seed) const {
    if (script_) return [script = *script_](const sim::World& world) { return script.at(world.tick); };
    if (name_ == "novice") return flown_by(bots::Novice{content, seed});
    return flown_by(
        bots::Autopilot{content, {.aim = name_ == "scorer" ? bots::Aim::score : bots::Aim::survive}});
}

}  // namespace starwake::app
