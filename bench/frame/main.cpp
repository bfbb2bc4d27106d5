#include <starwake/platform/allocator.hpp>

#include "benchmarks.hpp"

int main(int argc, char** argv) {
    starwake::platform::configure_allocator();
    using namespace starwake::bench;
    return run(argc, argv, [](const Session& session) {
        Screen screen;
        sprite_fields(session, screen);
        boss_scene(session, screen);
        game_frames(session, screen);
        desktop_behaviour(session, screen);
    });
}
