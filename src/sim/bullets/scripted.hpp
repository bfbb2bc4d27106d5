#pragma once
// Bullets and shots are steered by patterns in the same way.

#include <starwake/math/trig.hpp>

#include "tick.hpp"

namespace starwake::sim {

/// Runs a script for one tick, and calls `queue(kind, request)` for each thing that it fires. That is like
/// `parent` unless the pattern names its kind.
template <typename Queue>
pattern::Status run_and_queue(Tick& tick, pattern::Script& script, PatternId id, BulletId parent,
                              Vec2 position, Vec2 target, Queue queue) {
    const PatternDef& kind = tick.content.patterns[id];
    const auto fired = [&](const pattern::BulletRequest& request, std::uint32_t index) {
        const BulletId styled = request.style == pattern::no_style ? BulletId{} : kind.bullets[request.style];
        queue(styled ? styled : parent, index);
    };
    const pattern::Status status = pattern::run(script, kind.program, position, target, tick.patterns, fired);
    if (status == pattern::Status::over_limit) tick.emit({EventType::pattern_stopped, position, id.index});
    return status;
}

/// Does to a bullet or shot what its script has just asked for. Returns false once the script has ended.
template <typename Data>
bool obey_script(Pool<Data>& pool, Slot slot, const pattern::Script& script, pattern::Status status) {
    if (status == pattern::Status::vanished) {
        pool.remove(slot);
        return false;
    }
    if (script.velocity != pool.motion(slot)) {
        pool.set_motion(slot, script.velocity);
        if (script.velocity != Vec2{}) pool[slot].direction = direction_of(script.velocity);
    }
    return status == pattern::Status::running;
}

}  // namespace starwake::sim
