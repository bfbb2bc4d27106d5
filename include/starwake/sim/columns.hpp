#pragma once

#include <bit>
#include <cstdint>
#include <new>
#include <vector>

#include <starwake/math/vec2.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

/// Iterates over the living slots of a pool, in rising order. Removing the current entity while iterating is
/// safe; removing a later one is not, and neither is spawning.
class LivingSlots {
public:
    struct End {};

    explicit LivingSlots(const std::vector<std::uint64_t>& words)
        : next_{words.data()}, end_{words.data() + words.size()} {
        skip_empty();
    }

    LivingSlots begin() const { return *this; }
    static End end() { return {}; }

    Slot operator*() const { return base_ + static_cast<Slot>(std::countr_zero(word_)); }
    bool operator!=(End /*end*/) const { return word_ != 0; }
    void operator++() {
        word_ &= word_ - 1;
        skip_empty();
    }

private:
    void skip_empty() {
        while (word_ == 0 && next_ != end_) {
            word_ = *next_++;
            base_ += 64;
        }
    }

    const std::uint64_t* next_;
    const std::uint64_t* end_;
    std::uint64_t word_ = 0;
    Slot base_ = 0U - 64;
};

/// Puts an array at the start of a cache line, so that no vector in it lies across two.
template <typename T>
struct LineAligned {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    LineAligned() = default;
    template <typename Other>
    LineAligned(LineAligned<Other> /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), line)); }
    void deallocate(T* array, std::size_t /*count*/) { ::operator delete(array, line); }

    friend bool operator==(LineAligned, LineAligned) = default;
};

static_assert(sizeof(Vec2) == 2 * sizeof(std::int32_t), "the kernels read x and y in turn");

/// Holds what every pool has, whatever it holds. The arrays are a whole number of blocks long, and a free
/// slot has no motion.
struct Columns {
    static constexpr Slot block = 64;

    std::vector<Vec2, LineAligned<Vec2>> positions;  ///< A position is an entity's centre.
    std::vector<Vec2, LineAligned<Vec2>> motions;    ///< A motion is the last tick's displacement.
    std::vector<std::uint64_t> living;  ///< Each block has a word, with a bit for each living slot.
    Vec2 fastest;  ///< On each axis, no motion has been greater since the arrays were last empty.

    std::size_t slots() const { return positions.size(); }
};

}  // namespace starwake::sim
