#include <starwake/base/decimal.hpp>

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <random>

#include "support/catch.hpp"

namespace starwake {

TEST_CASE("a decimal number is taken off the front of a text", "[decimal]") {
    struct Case {
        std::string_view text;
        double number;
        std::string_view rest;
    };
    for (Case each :
         {Case{"12", 12, ""}, Case{"-.5px", -0.5, "px"}, Case{"3.", 3, ""}, Case{"1e-3 2", 1e-3, " 2"},
          Case{"2E+2", 200, ""}, Case{"2em", 2, "em"}, Case{"2e+", 2, "e+"}, Case{"1.5.5", 1.5, ".5"},
          Case{"0x10", 0, "x10"}, Case{"010", 10, ""}, Case{"1,5", 1, ",5"}, Case{"0e999", 0, ""}}) {
        CAPTURE(each.text);
        CHECK(take_decimal<double>(each.text) == each.number);
        CHECK(each.text == each.rest);
    }
}

TEST_CASE("a text that starts with no decimal number in range is left alone", "[decimal]") {
    for (const std::string_view whole :
         {"", "-", ".", "-.", "e5", ".e5", "+1", " 1", "inf", "nan", "1e999", "-1e999", "1e-999"}) {
        CAPTURE(whole);
        std::string_view text = whole;
        CHECK(!take_decimal<double>(text).has_value());
        CHECK(text == whole);
    }
    std::string_view past_float = "1e39";
    CHECK(!take_decimal<float>(past_float).has_value());
}

TEST_CASE("a printed number is read back to the last bit", "[decimal]") {
    const auto check = []<typename Number>(Number number) {
        if (!std::isnormal(number)) return;
        const std::string printed = fmt::format("{}", number);
        std::string_view text = printed;
        REQUIRE(take_decimal<Number>(text) == number);
    };
    std::mt19937_64 random{1};
    for (int i = 0; i < 2000; ++i) {
        check(std::bit_cast<double>(random()));
        check(std::bit_cast<float>(static_cast<std::uint32_t>(random())));
    }
}

}  // namespace starwake
