#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace starwake::sim {

/// Some indices, given as up to `most` words of bits. They fall at random, so nothing here branches on them.
template <std::size_t most>
class Marks {
public:
    /// Bit 0 stands for the index `first`.
    void add(std::size_t first, std::uint64_t bits) {
        words_[used_] = bits;
        firsts_[used_] = static_cast<std::uint32_t>(first);
        used_ += bits != 0;
        count_ += std::popcount(bits);
    }

    /// In rising order.
    template <typename Visit>
    void for_each(Visit visit) {
        words_[used_] = 0;
        std::size_t word = 0;
        std::uint64_t bits = words_[0];
        for (int left = count_; left != 0; --left) {
            visit(firsts_[word] + static_cast<std::uint32_t>(std::countr_zero(bits)));
            bits &= bits - 1;
            const std::uint64_t spent = bits == 0;
            bits |= words_[word + 1] & (0 - spent);
            word += spent;
        }
    }

private:
    std::array<std::uint64_t, most + 1> words_;
    std::array<std::uint32_t, most + 1> firsts_;
    std::size_t used_ = 0;
    int count_ = 0;
};

}  // namespace starwake::sim
