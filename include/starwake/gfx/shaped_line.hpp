#pragma once

#include <starwake/gfx/geometry.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::gfx {

/// Names one glyph of one font at one size.
enum class GlyphId : std::uint32_t {};

/// A Cluster is what a reader takes for one character, such as a letter with its accents. It is never split.
struct Cluster {
    std::size_t begin = 0;  ///< This is its first byte in the line's text.
    float width = 0;
    bool may_start_line = false;
    bool spaced = false;  ///< Letter spacing goes before it. Scripts whose letters join take none.
};

struct PlacedGlyph {
    GlyphId id{};
    Point pen;                ///< This is from the start of the baseline, with no letter spacing.
    int gaps = 0;             ///< This is how many times letter spacing comes to its left.
    std::size_t cluster = 0;  ///< This is an index into the line's clusters.
};

/// A ShapedLine is one line of text as its fonts set it, in pixels.
struct ShapedLine {
    /// This is valid UTF-8: U+FFFD stands for each bad byte, and a space for each control character.
    std::string text;
    std::vector<Cluster> clusters;    ///< These are in the order of the text.
    std::vector<PlacedGlyph> glyphs;  ///< These run from left to right.
    float width = 0;
    int gaps = 0;
    float capital_height = 0;

    /// Returns the text of the clusters from `first` up to, but not including, `end`.
    std::string_view text_of(std::size_t first, std::size_t end) const {
        const auto byte = [&](std::size_t at) {
            return at < clusters.size() ? clusters[at].begin : text.size();
        };
        return std::string_view{text}.substr(byte(first), byte(end) - byte(first));
    }
};

}  // namespace starwake::gfx
