#include <starwake/content/stage.hpp>

#include <algorithm>

namespace starwake {
namespace {

/// Returns the distance covered in the first `elapsed` ticks of an even change of speed that takes `ticks`.
std::int64_t ramp_distance(Fixed from, Fixed to, Ticks elapsed, Ticks ticks) {
    __extension__ using Wide = __int128;
    if (elapsed == 0) return 0;
    const Wide doubled_mean = Wide{2} * ticks * from.raw() + Wide{elapsed} * (to.wide() - from.wide());
    return static_cast<std::int64_t>(doubled_mean * elapsed / (Wide{2} * ticks));
}

}  // namespace

std::int64_t scroll_at(const StageDef& stage, Ticks clock) {
    std::int64_t distance = 0;
    Ticks covered = 0;
    Fixed speed = stage.scroll_speed;
    for (const ScrollChange& change : stage.scroll_changes) {
        if (change.at >= clock) break;
        const Ticks elapsed = std::min(change.ticks, clock - change.at);
        distance +=
            speed.wide() * (change.at - covered) + ramp_distance(speed, change.speed, elapsed, change.ticks);
        covered = change.at + elapsed;
        speed = change.speed;
    }
    return distance + speed.wide() * (clock - covered);
}

Walls walls_at(const StageDef& stage, std::int64_t scroll) {
    if (!stage.walls) return {};
    const std::int64_t unscrolled_top = std::int64_t{field_height - stage.walls->height()} * Fixed::one;
    return {stage.walls.get(), unscrolled_top + scroll, stage.walls_repeat};
}

}  // namespace starwake
