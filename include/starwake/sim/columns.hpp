#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include <starwake/math/vec2.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

/// The living slots of a pool, in rising order. Removing the current entity while iterating is safe; removing
/// a later one is not, and neither is spawning.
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

/// The places and motions of a few slots. Each number has an array, for vector code; the arrays are short, so
/// that one entity lies in two cache lines.
struct alignas(64) Bundle {
    static constexpr Slot slots = 8;

    std::array<std::int32_t, slots> x{}, y{};    ///< raw Fixed: the centre
    std::array<std::int32_t, slots> dx{}, dy{};  ///< raw Fixed: the last tick's displacement
};

/// What every pool has, whatever it holds. The arrays are a whole number of blocks long, and a free slot has
/// no motion.
struct Columns {
    static constexpr Slot block = 64;
    static constexpr Slot bundles_in_block = block / Bundle::slots;

    std::vector<Bundle> bundles;
    std::vector<std::uint64_t> living;  ///< for each block, a bit for each slot
    Vec2 fastest;  ///< on each axis, no motion has been greater since the arrays were last empty

    std::size_t slots() const { return living.size() * block; }
};

}  // namespace starwake::sim
