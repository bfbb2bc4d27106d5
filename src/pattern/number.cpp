#include <starwake/pattern/number.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace starwake::pattern {
namespace {

__extension__ using Wide = unsigned __int128;

constexpr int fraction_bits = 52;
constexpr int exponent_bias = 1023 + fraction_bits;
constexpr int top_exponent = 2046;
constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63U;
constexpr std::uint64_t hidden_bit = std::uint64_t{1} << fraction_bits;
constexpr std::uint64_t largest_bits = (std::uint64_t{top_exponent + 1} << fraction_bits) - 1;

/// The value is mantissa * 2^exponent, and the mantissa is 0 or has 53 bits.
struct Magnitude {
    std::uint64_t mantissa;
    int exponent;
};

Magnitude magnitude_of(Number number) {
    const auto field = static_cast<int>((number.bits() & ~sign_bit) >> fraction_bits);
    return {field == 0 ? 0 : (number.bits() & (hidden_bit - 1)) | hidden_bit, field - exponent_bias};
}

/// Rounds to nearest, ties to even.
inline Number pack(bool negative, std::uint64_t mantissa, int exponent) {
    if (mantissa == 0) return {};
    constexpr int spare = 63 - fraction_bits;
    constexpr std::uint64_t half = 1U << (spare - 1);
    const int shift = std::countl_zero(mantissa);
    const int field = exponent - shift + spare + exponent_bias;
    if (field <= 0) return {};
    mantissa <<= shift;
    const std::uint64_t rest = mantissa & (2 * half - 1);
    mantissa >>= spare;
    if (rest + (mantissa & 1U) > half) ++mantissa;
    // The hidden bit, and any carry out of it, add into the exponent's field.
    const auto high = static_cast<std::uint64_t>(std::min(field, top_exponent + 1) - 1) << fraction_bits;
    return Number::from_bits(std::min(high + mantissa, largest_bits) | (negative ? sign_bit : 0));
}

}  // namespace

Number::Number(Fixed value) : Number{scaled(value.raw(), -Fixed::fraction_bits)} {}

Number Number::scaled(std::int64_t mantissa, int exponent) {
    const auto bits = static_cast<std::uint64_t>(mantissa);
    return pack(mantissa < 0, mantissa < 0 ? 0 - bits : bits, exponent);
}

Number operator+(Number a, Number b) {
    if ((a.bits_ & ~sign_bit) < (b.bits_ & ~sign_bit)) std::swap(a, b);
    if (b.bits_ == 0) return a;
    constexpr int guard = 10;
    const Magnitude large = magnitude_of(a);
    const Magnitude small = magnitude_of(b);
    const int gap = std::min(large.exponent - small.exponent, 63);
    const std::uint64_t exact = small.mantissa << guard;
    // Bits shifted out are remembered in the lowest one, which is all that rounding needs of them.
    const std::uint64_t aligned = (exact >> gap) | ((exact >> gap) << gap != exact ? 1 : 0);
    const std::uint64_t base = large.mantissa << guard;
    return pack(a.negative(), a.negative() == b.negative() ? base + aligned : base - aligned,
                large.exponent - guard);
}

Number operator*(Number a, Number b) {
    constexpr int dropped = 42;
    const Magnitude x = magnitude_of(a);
    const Magnitude y = magnitude_of(b);
    const Wide product = Wide{x.mantissa} * y.mantissa;
    const bool inexact = (static_cast<std::uint64_t>(product) << (64 - dropped)) != 0;
    return pack(a.negative() != b.negative(),
                static_cast<std::uint64_t>(product >> dropped) | (inexact ? 1 : 0),
                x.exponent + y.exponent + dropped);
}

Number operator/(Number a, Number b) {
    constexpr int added = 62;
    const Magnitude x = magnitude_of(a);
    const Magnitude y = magnitude_of(b);
    if (y.mantissa == 0) return {};
    const Wide dividend = Wide{x.mantissa} << added;
    const auto quotient = static_cast<std::uint64_t>(dividend / y.mantissa);
    const bool inexact = Wide{quotient} * y.mantissa != dividend;
    return pack(a.negative() != b.negative(), quotient | (inexact ? 1 : 0), x.exponent - y.exponent - added);
}

Number operator%(Number a, Number b) {
    const Magnitude x = magnitude_of(a);
    const Magnitude y = magnitude_of(b);
    if (y.mantissa == 0) return {};
    if (x.exponent < y.exponent) return a;
    std::uint64_t rest = x.mantissa % y.mantissa;
    for (int gap = x.exponent - y.exponent; gap > 0; gap -= 64) {
        rest = static_cast<std::uint64_t>((Wide{rest} << std::min(gap, 64)) % y.mantissa);
    }
    return pack(a.negative(), rest, y.exponent);
}

}  // namespace starwake::pattern
