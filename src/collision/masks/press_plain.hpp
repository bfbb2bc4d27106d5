#pragma once
// This file compiles press-inl.hpp for any processor, and says what that needs of an instruction set.

#include <cstring>

#include "masks/painter.hpp"
#include "masks/spans.hpp"

namespace starwake::detail::plain {

/// This has 64 pixels for each of the eight rows of a cell.
struct Lanes {
    template <class Make>
    static Lanes of_pairs(Make make) {
        return {{make(0), make(1), make(2), make(3)}};
    }

    friend Lanes operator&(const Lanes& a, const Lanes& b) {
        return of_pairs([&](int i) { return a.pairs[i] & b.pairs[i]; });
    }
    friend Lanes operator^(const Lanes& a, const Lanes& b) {
        return of_pairs([&](int i) { return a.pairs[i] ^ b.pairs[i]; });
    }

    std::array<WordPair, 4> pairs;
};

template <class WordOf>
Lanes lanes_of(WordOf word_of) {
    return Lanes::of_pairs([&](int i) { return WordPair{word_of(2 * i), word_of(2 * i + 1)}; });
}

inline Lanes repeated(std::uint64_t word) {
    return lanes_of([word](int /*y*/) { return word; });
}

inline Lanes loaded(const std::uint64_t* words) {
    return lanes_of([words](int y) { return words[y]; });
}

inline void store(const Lanes& lanes, std::uint64_t* words) {
    for (int i = 0; i != 4; ++i) std::memcpy(words + 2 * i, &lanes.pairs[i], sizeof(WordPair));
}

/// Moves pixels to the right, or to the left if `offset` is negative, by less than 64.
inline Lanes moved_by(const Lanes& bits, int offset) {
    return Lanes::of_pairs(
        [&](int i) { return bits.pairs[i] << std::max(offset, 0) >> std::max(-offset, 0); });
}

/// Clears the lanes that are not among `rows`.
inline Lanes kept(const Lanes& bits, PixelRange rows) {
    static constexpr std::array<std::uint64_t, 16> step{all_bits, all_bits, all_bits, all_bits,
                                                        all_bits, all_bits, all_bits, all_bits};
    const PixelRange own = rows.within(cell_size);
    return bits & (loaded(&step[cell_size - own.begin]) ^ loaded(&step[cell_size - own.end]));
}

inline bool is_clear(const Lanes& bits) {
    const WordPair any = bits.pairs[0] | bits.pairs[1] | bits.pairs[2] | bits.pairs[3];
    return (any[0] | any[1]) == 0;
}

/// Sums up the row of a tile's cells that starts at row `top`.
inline void sum_up(Tile& tile, int top, const Lanes& pixels) {
    const auto& [a, b, c, d] = pixels.pairs;
    const WordPair any = a | b | c | d, all = a & b & c & d;
    sum_up_cells(tile, top, any[0] | any[1], all[0] & all[1]);
}

/// This counts set bits.
class BitCount {
public:
    void add(const Lanes& bits) {
        const auto nibbles = [&](int i) {
            return added(bits.pairs[i] - ((bits.pairs[i] >> 1) & 0x5555555555555555), 2, 0x3333333333333333);
        };
        const auto bytes = [&](int i) { return added(nibbles(i) + nibbles(i + 1), 4, 0x0F0F0F0F0F0F0F0F); };
        shorts_ += added(bytes(0) + bytes(2), 8, 0x00FF00FF00FF00FF);
    }

    /// There were fewer than 65,536.
    std::int64_t total() const {
        return static_cast<std::int64_t>((shorts_[0] + shorts_[1]) * 0x0001000100010001 >> 48);
    }

private:
    /// Adds each field of `bits` bits to the one beside it. `low_fields` has the lower of each two.
    static WordPair added(WordPair words, int bits, std::uint64_t low_fields) {
        return (words & low_fields) + ((words >> bits) & low_fields);
    }

    WordPair shorts_{};
};

/// This has a span of columns in each of eight rows. An instruction set may add constructors that find a
/// shape's spans sooner than its span() does.
class SpanStrip {
public:
    explicit SpanStrip(const std::array<PixelRange, cell_size>& spans) : spans_{spans} {}

    Lanes bits(int left) const {
        static constexpr auto bits_below = [] {
            std::array<std::uint64_t, 65> bits{};
            for (std::size_t count = 1; count != bits.size(); ++count) bits[count] = 2 * bits[count - 1] + 1;
            return bits;
        }();
        return lanes_of([&](int y) {
            const PixelRange part = shifted(spans_[y], -left).within(64);
            return bits_below[part.end] & ~bits_below[part.begin];
        });
    }

private:
    std::array<PixelRange, cell_size> spans_;
};

#include "masks/press-inl.hpp"

}  // namespace starwake::detail::plain
