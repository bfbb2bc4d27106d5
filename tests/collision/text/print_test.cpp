#include <cmath>
#include <iomanip>
#include <sstream>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using test::raw;

namespace {

template <class T>
std::string in_catch(const T& value) {
    return Catch::Detail::stringify(value);
}

struct CommaForPoint : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
};

std::size_t decimals_in(const std::string& text) {
    return text.size() - std::min(text.find('.'), text.size() - 1) - 1;
}

}  // namespace

TEST_CASE("printing: a Fixed is the shortest decimal of which it is the nearest") {
    CHECK(to_string(Fixed{}) == "0");
    CHECK(to_string(Fixed::ratio(-5, 2)) == "-2.5");
    CHECK(to_string(raw(1)) == "0.00002");
    CHECK(to_string(raw(6554)) == "0.1");
    CHECK(to_string(raw(1024)) == "0.01563");
    CHECK(to_string(raw(INT32_MIN)) == "-32768");
    CHECK(to_string(raw(INT32_MAX)) == "32767.99998");
    for (int value = -Fixed::one; value < 2 * Fixed::one; value += 17) {
        const std::string text = to_string(raw(value));
        const double scale = std::pow(10, static_cast<double>(decimals_in(text)) - 1);
        const double shorter = std::round(value * scale / Fixed::one) / scale;
        CAPTURE(value, text);
        REQUIRE(std::lround(std::stod(text) * Fixed::one) == value);
        if (decimals_in(text) > 0) REQUIRE(std::lround(shorter * Fixed::one) != value);
    }
}

TEST_CASE("printing: moments and angles read as they were written, and neighbours differ") {
    for (int i = 1; i < 360; ++i) {
        REQUIRE(to_string(Angle::degrees(i)) == std::to_string(i) + " deg");
        if (i % 45 != 0) REQUIRE(to_string(Angle::degrees(-i)) == std::to_string(-i) + " deg");
        const Moment moment = test::contact_at(i, 1000, Side::top)->moment;
        REQUIRE(std::stod(to_string(moment)) == i / 1000.0);
        REQUIRE(to_string(Moment::from_raw(moment.raw() + 1)) != to_string(moment));
        REQUIRE(to_string(Angle::degrees(i) + Angle::from_raw(1)) != to_string(Angle::degrees(i)));
    }
    CHECK(to_string(Angle::degrees(-90)) == "270 deg");
    CHECK(to_string(Angle::degrees(360 - Fixed::ratio(45, 16))) == "357.1875 deg");
    CHECK(to_string(Moment::from_raw(Moment::one / 2 - 1)) == "0.4999999991");
    CHECK(to_string(Moment::start()) + to_string(Moment::end()) == "01");
}

TEST_CASE("printing: a stream's locale and base change nothing, and its width pads the whole") {
    std::ostringstream out;
    out.imbue(std::locale{out.getloc(), new CommaForPoint});
    out << std::hex << std::setw(16) << Vec2{Fixed::ratio(2469, 2), 255};
    CHECK(out.str() == "   {1234.5, 255}");
    std::wostringstream wide;
    wide << Side::left;
    CHECK(wide.str() == L"left");
}

TEST_CASE("printing: Catch2 shows every shape and result") {
    const Box box{{1, 2}, {3, 4}};
    Sides sides;
    CHECK(in_catch(sides) == "{}");
    sides.add(Side::top);
    sides.add(Side::left);
    CHECK(in_catch(Circle{{1, 2}, 3}) == "Circle{{1, 2}, 3}");
    CHECK(in_catch(RotatedBox{box, quarter_turn}) == "RotatedBox{Box{{1, 2}, {3, 4}}, 90 deg}");
    CHECK(in_catch(Segment{{1, 2}, {3, 4}}) == "Segment{{1, 2}, {3, 4}}");
    CHECK(in_catch(Shape{Capsule{{1, 2}, {3, 4}, 5}}) == "Capsule{{1, 2}, {3, 4}, 5}");
    CHECK(in_catch(Polygon{{0, 0}, {4, 0}, {2, 3}}) == "Polygon{{0, 0}, {4, 0}, {2, 3}}");
    const Mask mask{6, 7};
    CHECK(in_catch(PlacedMask{&mask, {1, 2}}) == "PlacedMask{Mask{6, 7, 0 solid}, {1, 2}}");
    CHECK(in_catch(RowRange{1, 2}) == "RowRange{1, 2}");
    CHECK(in_catch(PixelRect{1, 2, 3, 4}) == "PixelRect{1, 2, 3, 4}");
    CHECK(in_catch(WallMask{6, 7}) == "WallMask{6, 7}");
    CHECK(in_catch(std::vector{Wall::none, Wall::rock, Wall::fence}) == "{ none, rock, fence }");
    CHECK(in_catch(std::vector{Solid::rock, Solid::rock_and_fence}) == "{ rock, rock_and_fence }");
    CHECK(in_catch(Slide{{1, 2}, sides}) == "Slide{{1, 2}, {left, top}}");
    CHECK(in_catch(test::contact_at(1, 4, Side::bottom)) == "Contact{0.25, bottom}");
    CHECK(in_catch(std::optional<Vec2>{}) == "none");
    CHECK(in_catch(Impact{Moment::end(), {1, 2}, {3, 4}, {0, -1}}) ==
          "Impact{moment 1, travel {1, 2}, point {3, 4}, normal {0, -1}}");
    STATIC_REQUIRE_FALSE(Printable<int>);
    STATIC_REQUIRE_FALSE(Printable<std::optional<int>>);
    STATIC_REQUIRE_FALSE(Printable<std::vector<Vec2>>);
}
