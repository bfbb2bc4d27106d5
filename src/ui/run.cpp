#include <starwake/ui/run.hpp>

#include <starwake/ui/host.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace starwake::ui {
namespace {

constexpr std::array<std::string_view, 5> mode_names{"arcade", "classic", "endless", "stage", "practice"};

}  // namespace

std::string_view mode_name(Mode mode) {
    return mode_names.at(static_cast<std::size_t>(mode));
}

Mode mode_named(std::string_view name) {
    const auto found = std::ranges::find(mode_names, name);
    return found == mode_names.end() ? Mode::stage : static_cast<Mode>(found - mode_names.begin());
}

sim::Setup translated(sim::Setup setup, const Content& from, const Content& to) {
    for (StageId& stage : setup.stages) {
        const std::string& id = from.stages[stage].id;
        stage = to.stages.find(id);
        if (!stage) throw Trouble{fmt::format("The stage \"{}\" is no longer there.", id)};
    }
    for (ShipId& ship : setup.ships) {
        if (ship) ship = to.ships.find(from.ships[ship].id);
    }
    return setup;
}

}  // namespace starwake::ui
