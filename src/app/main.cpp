#include <starwake/app/commands.hpp>

int main(int argc, char** argv) {
    return starwake::app::run_command_line(argc, argv);
}
