#pragma once

#include <cstddef>
#include <cstdint>

#include <starwake/collision/bit_grid.hpp>

namespace starwake {

/// A MaskRow reads one row of a Mask as a ConstBitRow would, though its words need not be next to each other.
class MaskRow {
public:
    class Iterator {
    public:
        using value_type = std::uint64_t;
        using difference_type = std::ptrdiff_t;

        std::uint64_t operator*() const { return first_[offset_]; }
        Iterator& operator++() {
            offset_ += step_;
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        friend bool operator==(const Iterator&, const Iterator&) = default;

    private:
        friend MaskRow;

        const std::uint64_t* first_ = nullptr;
        std::size_t step_ = 0, offset_ = 0;
    };

    MaskRow() = default;
    /// Each of the `size` words lies `step` places after the one before.
    MaskRow(const std::uint64_t* first, std::size_t step, std::size_t size)
        : first_{first}, step_{step}, size_{size} {}

    std::size_t size() const { return size_; }
    const std::uint64_t& operator[](std::size_t word) const { return first_[word * step_]; }

    Iterator begin() const { return iterator_at(0); }
    Iterator end() const { return iterator_at(size_); }

private:
    Iterator iterator_at(std::size_t word) const {
        Iterator iterator;
        iterator.first_ = first_;
        iterator.step_ = step_;
        iterator.offset_ = word * step_;
        return iterator;
    }

    const std::uint64_t* first_ = nullptr;
    std::size_t step_ = 0, size_ = 0;
};

// These do what they do for a ConstBitRow.
inline bool is_set(MaskRow row, int x) {
    return is_set(ConstBitRow{&row[x >> 6], 1}, x & 63);
}
inline int first_set(MaskRow row, int begin, int end) {
    return detail::first_unlike(row, begin, end, 0);
}
inline int first_clear(MaskRow row, int begin, int end) {
    return detail::first_unlike(row, begin, end, ~std::uint64_t{0});
}

}  // namespace starwake
