#undef NDEBUG
#include <cassert>
#include <vector>

#include <starwake/collision.hpp>

// An exception is a failure of this test, and ending the program says so.
int main() {  // NOLINT(bugprone-exception-escape)
    using namespace starwake;
#include "examples.inc"

    // The path is a tangent to the box's corner, 1,500 px away; one raw unit less of radius misses.
    const Box box{{-100, -100}, {100, 100}};
    const Circle circle{{-300, 2100}, 1500};
    const Circle smaller{circle.centre, circle.radius - Fixed::from_raw(1)};
    const Vec2 motion{2400, -1800};
    return touches_along(circle, motion, box) && !touches_along(smaller, motion, box) ? 0 : 1;
}
