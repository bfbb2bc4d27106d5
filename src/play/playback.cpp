#include <starwake/play/playback.hpp>

#include <algorithm>

namespace starwake::play {

Playback::Playback(replay::Timeline& timeline, std::int64_t end, InputSource source)
    : timeline_{timeline}, end_{end}, source_{std::move(source)} {}

bool Playback::at_end() const {
    // A recorded run may go on from a game over, by a continue.
    return tick() >= end_ || (source_ && timeline_.world().outcome != sim::Outcome::running);
}

const sim::Events& Playback::step() {
    return source_ ? timeline_.play(source_(timeline_.world())) : timeline_.advance();
}

void Playback::seek(std::int64_t tick) {
    timeline_.seek(std::clamp<std::int64_t>(tick, 0, end_));
    clock_.settle();
}

}  // namespace starwake::play
