#include "scene.hpp"

#include <cmath>

namespace starwake::bench {

Scene::Scene(Spread spread, std::uint32_t count)
    : side_{static_cast<int>(std::sqrt(count)) * (spread == Spread::thin ? 20 : 10)} {
    while (boxes_.size() < count) {
        boxes_.push_back({{between(0, side_), between(0, side_)}, half_size(spread)});
        steps_.push_back({between(-1, 1), between(-1, 1)});
    }
    if (spread == Spread::outlier) boxes_[count / 2].centre = {-32000, -32000};
}

Fixed Scene::between(Fixed least, Fixed most) {
    constexpr int grain = Fixed::one / 16;
    return Fixed::from_raw(rng_.between(least.raw() / grain, most.raw() / grain) * grain);
}

Vec2 Scene::half_size(Spread spread) {
    if (spread == Spread::thin)
        return rng_.between(0, 1) == 0 ? Vec2{32, Fixed::ratio(1, 4)} : Vec2{Fixed::ratio(1, 4), 32};
    if (spread != Spread::mixed) return {between(1, 3), between(1, 3)};
    int most = 1;
    while (most < 32 && rng_.between(0, 2) == 0) most *= 2;
    return {between(Fixed::ratio(most, 2), most), between(Fixed::ratio(most, 2), most)};
}

Frame Scene::next_frame() {
    const auto bounce = [&](Fixed at, Fixed& step) {
        if ((at < 0 && step < 0) || (at > side_ && step > 0)) step = -step;
    };
    Frame frame;
    for (std::uint32_t ten = 0; ten < boxes_.size(); ten += 10) {
        const std::uint32_t index = ten + rng_.next() % 10;
        if (rng_.between(1, 20) == 1) steps_[index] = {between(-1, 1), between(-1, 1)};
        Box& box = boxes_[index];
        bounce(box.centre.x, steps_[index].x);
        bounce(box.centre.y, steps_[index].y);
        box.centre += steps_[index];
        frame.push_back({index, box, steps_[index]});
    }
    return frame;
}

Box Scene::next_query() {
    return {{between(0, side_), between(0, side_)}, {4, 4}};
}

}  // namespace starwake::bench
