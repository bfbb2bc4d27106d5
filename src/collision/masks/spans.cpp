#include "masks/spans.hpp"

namespace starwake::detail {
namespace {

/// Returns the root, rounded down.
Int128 wide_root(Uint128 value) {
    Uint128 root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << 63; bit != 0; bit >>= 1U)
        if ((root | bit) * (root | bit) <= value) root |= bit;
    return static_cast<Int128>(root);
}

Int128 divided_down(Int128 value, Int128 positive) {
    return value / positive - (value % positive < 0);
}

/// Returns those of the `columns` at which `at_zero + slope * column` is at least zero.
PixelRange not_negative(Int128 at_zero, Int128 slope, PixelRange columns) {
    const auto bounded = [&](Int128 column) {
        return static_cast<int>(
            std::clamp<Int128>(column, columns.begin, std::max(columns.begin, columns.end)));
    };
    if (slope == 0) return at_zero < 0 ? PixelRange{} : columns;
    if (slope < 0) return {columns.begin, bounded(divided_down(at_zero, -slope) + 1)};
    return {bounded(-divided_down(at_zero, slope)), columns.end};
}

}  // namespace

CapsuleSpans::CapsuleSpans(WideVec from, WideVec to, std::int64_t radius)
    : ends_{{{from, radius}, {to, radius}}},
      axis_{to - from},
      greatest_cross_{
          wide_root(static_cast<Uint128>(dot(axis_, axis_)) * static_cast<Uint128>(radius * radius))} {}

Area CapsuleSpans::area() const {
    const Area first = ends_[0].area(), second = ends_[1].area();
    return {hull_of(first.columns, second.columns), hull_of(first.rows, second.rows)};
}

PixelRange CapsuleSpans::span(int y) const {
    PixelRange span = shaft_span(y);
    for (const CircleSpans& end : ends_) {
        if (std::abs(centre_of(y) - end.centre.y) > end.radius) continue;
        const PixelRange round = end.span(y);
        if (round.size() != 0) span = span.size() == 0 ? round : hull_of(span, round);
    }
    return span;
}

PixelRange CapsuleSpans::shaft_span(int y) const {
    if (dot(axis_, axis_) == 0) return {};
    const WideVec first = WideVec{centre_of(0), centre_of(y)} - ends_[0].centre, step{Fixed::one, 0};
    PixelRange span = area().columns;
    span = not_negative(dot(axis_, first), dot(axis_, step), span);
    span = not_negative(dot(axis_, axis_ - first), -dot(axis_, step), span);
    span = not_negative(greatest_cross_ + cross(axis_, first), cross(axis_, step), span);
    return not_negative(greatest_cross_ - cross(axis_, first), -cross(axis_, step), span);
}

}  // namespace starwake::detail
