#include <starwake/app/commands.hpp>

namespace starwake::app {

int run_lab(const LabOptions&) {
    throw BadInput{"starwake: lab is not built yet"};
}

}  // namespace starwake::app
