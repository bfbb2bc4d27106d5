#include "benchmarks.hpp"

int main(int argc, char** argv) {
    using namespace starwake::bench;
    return run(argc, argv, [](const Session& session) {
        Screen screen;
        sprite_fields(session, screen);
        boss_scene(session, screen);
        game_frames(session, screen);
        desktop_manners(session, screen);
    });
}
