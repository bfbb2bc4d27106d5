#pragma once
// This file compiles press-inl.hpp for AVX-512. Each of its parts does what its namesake in press_plain.hpp
// does.

#include "masks/press_plain.hpp"

#ifdef __x86_64__
#include <immintrin.h>

namespace starwake::detail {

inline bool has_avx512() {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vpopcntdq") &&
           __builtin_cpu_supports("bmi2");
}

}  // namespace starwake::detail

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512dq,avx512bw,avx512vbmi,avx512vpopcntdq,bmi2"))), \
                             apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx512dq,avx512bw,avx512vbmi,avx512vpopcntdq,bmi2")
#endif

namespace starwake::detail::avx512 {

using Lanes = __m512i;

/// GCC 12 warns of its own code for some operations, unless they are given a mask.
constexpr __mmask8 all_lanes = 0xFF;
constexpr Lanes lane_numbers{0, 1, 2, 3, 4, 5, 6, 7};

template <class WordOf>
Lanes lanes_of(WordOf word_of) {
    return _mm512_set_epi64(word_of(7), word_of(6), word_of(5), word_of(4), word_of(3), word_of(2),
                            word_of(1), word_of(0));
}

inline Lanes repeated(std::uint64_t word) {
    return _mm512_set1_epi64(static_cast<std::int64_t>(word));
}

inline Lanes loaded(const std::uint64_t* words) {
    return _mm512_loadu_si512(words);
}

inline void store(Lanes lanes, std::uint64_t* words) {
    _mm512_storeu_si512(words, lanes);
}

inline Lanes moved_by(Lanes bits, int offset) {
    // A negative shift counts as a huge one, and gives zero.
    return _mm512_maskz_sllv_epi64(all_lanes, bits, repeated(offset)) |
           _mm512_maskz_srlv_epi64(all_lanes, bits, repeated(-offset));
}

inline Lanes kept(Lanes bits, PixelRange rows) {
    return _mm512_maskz_mov_epi64(
        _mm512_cmplt_epu64_mask(lane_numbers - rows.begin, repeated(rows.end - rows.begin)), bits);
}

inline bool is_clear(Lanes bits) {
    return !_mm512_test_epi64_mask(bits, bits);
}

inline void sum_up(Tile& tile, int top, Lanes pixels) {
    // With the bytes transposed, each lane is a cell.
    const Lanes order = lane_numbers * 0x0101010101010101 + 0x3830282018100800;
    const Lanes cells = _mm512_maskz_permutexvar_epi8(all_bits, order, pixels);
    reinterpret_cast<unsigned char*>(&tile.any)[top >> 3] = _mm512_test_epi64_mask(cells, cells);
    reinterpret_cast<unsigned char*>(&tile.all)[top >> 3] = _mm512_cmpeq_epi64_mask(cells, ~Lanes{});
}

class BitCount {
public:
    void add(Lanes bits) { counts_ += _mm512_popcnt_epi64(bits); }

    std::int64_t total() const {
        const __m256i fours = __builtin_shufflevector(counts_, counts_, 0, 1, 2, 3) +
                              __builtin_shufflevector(counts_, counts_, 4, 5, 6, 7);
        const __m128i twos =
            __builtin_shufflevector(fours, fours, 0, 1) + __builtin_shufflevector(fours, fours, 2, 3);
        return twos[0] + twos[1];
    }

private:
    Lanes counts_{};
};

class SpanStrip {
public:
    explicit SpanStrip(const std::array<PixelRange, cell_size>& spans)
        : begins_{lanes_of([&](int y) { return spans[y].begin; })}, ends_{lanes_of([&](int y) {
              return spans[y].end;
          })} {}

    SpanStrip(const CircleSpans& circle, int top, PixelRange rows) {
        const Lanes rises = lane_numbers * Fixed::one + (centre_of(top) - circle.centre.y);
        const Lanes squares = circle.radius * circle.radius - _mm512_maskz_mul_epi32(all_lanes, rises, rises);
        const Lanes reach = roots_of(_mm512_maskz_max_epi64(all_lanes, squares, Lanes{}));
        begins_ = (circle.centre.x + Fixed::one / 2 - 1 - reach) >> Fixed::fraction_bits;
        ends_ = kept((circle.centre.x + Fixed::one / 2 + reach) >> Fixed::fraction_bits, rows);
    }

    Lanes bits(int left) const { return bits_from(begins_ - left) & ~bits_from(ends_ - left); }

private:
    /// Floating point that rounds up gives the root or one more, and whole numbers settle which.
    static Lanes roots_of(Lanes squares) {
        constexpr int up = _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC;
        const Lanes guess = _mm512_cvttpd_epi64(_mm512_maskz_sqrt_round_pd(
            all_lanes, _mm512_maskz_cvt_roundepi64_pd(all_lanes, squares, up), up));
        return guess + ((squares - _mm512_maskz_mul_epu32(all_lanes, guess, guess)) >> 63);
    }

    static Lanes bits_from(Lanes columns) {
        return _mm512_maskz_sllv_epi64(all_lanes, ~Lanes{},
                                       _mm512_maskz_max_epi64(all_lanes, columns, Lanes{}));
    }

    Lanes begins_, ends_;
};

#include "masks/press-inl.hpp"

}  // namespace starwake::detail::avx512

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#else

namespace starwake::detail {

namespace avx512 = plain;

inline bool has_avx512() {
    return false;
}

}  // namespace starwake::detail

#endif
