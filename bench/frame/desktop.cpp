#include "benchmarks.hpp"
namespace starwake::bench {
void desktop_manners(const Session&, Screen&) {}
}  // namespace starwake::bench
