#include "benchmarks.hpp"

int main(int argc, char** argv) {
    using namespace starwake::bench;
    return run(argc, argv, [](const Session& session) {
        time_broad_phase(session);
        time_rays(session);
    });
}
