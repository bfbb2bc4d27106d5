#include <starwake/app/commands.hpp>

namespace starwake::app {

int run_title(const Mods&) {
    throw BadInput{"starwake: the title screen is not built yet"};
}

int run_play(const PlayOptions&) {
    throw BadInput{"starwake: play is not built yet"};
}

int run_replay(const std::filesystem::path&) {
    throw BadInput{"starwake: replay is not built yet"};
}

int run_pattern(const PatternOptions&) {
    throw BadInput{"starwake: pattern is not built yet"};
}

int run_lab(const LabOptions&) {
    throw BadInput{"starwake: lab is not built yet"};
}

}  // namespace starwake::app
