#include <cmath>
#include <sstream>
#include <vector>

#include "support/catch.hpp"
#include "support/geometry.hpp"
#include "support/paths.hpp"

using namespace starwake;

namespace {

/// Returns the numbers of each line after the heading. The last column, which names a source, is left out.
std::vector<std::vector<Fixed>> csv_rows(const std::filesystem::path& path) {
    std::istringstream text{test::read_file(path)};
    std::vector<std::vector<Fixed>> rows;
    std::string line;
    std::getline(text, line);
    while (std::getline(text, line)) {
        std::istringstream cells{line.substr(0, line.rfind(','))};
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) {
            rows.back().push_back(Fixed::from_wide(std::llround(std::stod(cell) * Fixed::one)));
        }
    }
    REQUIRE_FALSE(rows.empty());
    return rows;
}

Box box_from_corner(const Fixed* numbers) {
    const Vec2 half{numbers[2] / 2, numbers[3] / 2};
    return {Vec2{numbers[0], numbers[1]} + half, half};
}

}  // namespace

TEST_CASE("corpus: rectangles", "[corpus]") {
    const auto folder = test::corpus("intersection");
    if (!folder) return;
    for (const auto& row : csv_rows(*folder / "rect_rect.csv")) {
        const Box a = box_from_corner(&row.at(0));
        const Box b = box_from_corner(&row.at(4));
        CAPTURE(a, b);
        CHECK(overlaps(a, b) == (row.at(8) == 1));
        CHECK(overlaps_along(a, {}, b) == (row.at(8) == 1));
    }
}

TEST_CASE("corpus: circles and rectangles", "[corpus]") {
    const auto folder = test::corpus("intersection");
    if (!folder) return;
    for (const auto& row : csv_rows(*folder / "circle_rect.csv")) {
        const Circle circle{{row.at(0), row.at(1)}, row.at(2)};
        const Box box = box_from_corner(&row.at(3));
        CAPTURE(circle, box);
        CHECK(touches(circle, box) == (row.at(7) == 1));
        CHECK(touches_along(circle, {}, box) == (row.at(7) == 1));
    }
}
