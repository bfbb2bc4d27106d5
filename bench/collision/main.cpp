#include "benchmarks.hpp"

int main(int argc, char** argv) {
    using namespace starwake::bench;
    return run(argc, argv, [](const Session& session) {
        run_sweeps(session);
        run_circle_tests(session);
    });
}
