#include <starwake/ui/run.hpp>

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

}  // namespace starwake::ui
