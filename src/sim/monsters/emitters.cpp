// An emitter with several actions at once keeps them on the heap. That memory is passed from one emitter to
// the next, so that a tick allocates none.

#include "systems.hpp"

namespace starwake::sim {

void begin_emitter(Tick& tick, pattern::Script& script, PatternId pattern) {
    const pattern::Program& program = tick.content.patterns[pattern].program;
    auto& spares = tick.scratch.spare_coroutines;
    if (program.tops.size() > 1 && script.more_coroutines.capacity() == 0 && !spares.empty()) {
        script.more_coroutines = std::move(spares.back());
        spares.pop_back();
    }
    pattern::restart_emitter(script, program);
}

void retire_emitter(Tick& tick, pattern::Script& script) {
    auto& spares = tick.scratch.spare_coroutines;
    if (script.more_coroutines.capacity() > 0 && spares.size() < spares.capacity()) {
        spares.push_back(std::move(script.more_coroutines));
    }
}

}  // namespace starwake::sim
