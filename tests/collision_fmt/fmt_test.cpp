#include <starwake/collision/fmt.hpp>

#include <vector>

// These have formatters for whole families of types, which must not clash with ours.
#include <fmt/ranges.h>
#include <fmt/std.h>

#include <starwake/collision.hpp>

#include "support/catch.hpp"

using namespace starwake;

TEST_CASE("fmt: numbers, shapes and results print as in a stream") {
    const Box box{{1, 2}, {Fixed::ratio(1, 2), 4}};
    CHECK(fmt::format("{} {}", box, Side::top) == "Box{{1, 2}, {0.5, 4}} top");
    CHECK(fmt::format("{}", Shape{box}) == to_string(box));
    CHECK(fmt::format("{}", first_touch(box, {}, Box{{9, 9}, {}})) == "none");
    CHECK(fmt::format("{}", penetration(box, box)) == to_string(*penetration(box, box)));
    CHECK(fmt::format("{}", std::vector<Vec2>{{1, 2}, {3, 4}}) == "[{1, 2}, {3, 4}]");
}

TEST_CASE("fmt: a width pads, and a precision rounds a number") {
    const Fixed third = Fixed::ratio(1, 3);
    CHECK(fmt::format("{:>8}.", Vec2{1, 2}) == "  {1, 2}.");
    CHECK(fmt::format("{}. {:>8}.", third, third) == "0.33333.  0.33333.");
    CHECK(fmt::format("{:6.2f}", third) == "  0.33");
}
