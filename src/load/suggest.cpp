#include <starwake/load/suggest.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

namespace starwake::load {
namespace {

constexpr std::size_t longest_word = 64;

/// Counts insertions, deletions, changes and swaps of neighbours. Anything over `most` stands for any larger
/// number.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t most) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > most) return most + 1;
    std::array<std::uint8_t, longest_word + 1> older{};
    std::array<std::uint8_t, longest_word + 1> old{};
    std::array<std::uint8_t, longest_word + 1> row{};
    std::iota(row.begin(), row.end(), std::uint8_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older = old;
        old = row;
        std::uint8_t least = row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            int edits = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                edits = std::min(edits, older[j - 2] + 1);
            }
            row[j] = static_cast<std::uint8_t>(edits);
            least = std::min(least, row[j]);
        }
        if (least > most) return least;
    }
    return row[b.size()];
}

}  // namespace

std::string lowercase(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> known) {
    if (word.size() > longest_word) return {};
    const std::string lower = lowercase(word);
    const std::string* best = nullptr;
    std::size_t least = longest_word;
    for (const std::string& candidate : known) {
        if (candidate.size() > longest_word || least == 0) continue;
        const std::size_t most = std::min(least - 1, std::max(lower.size(), candidate.size()) / 2);
        if (const std::size_t distance = edit_distance(lower, lowercase(candidate), most); distance <= most) {
            least = distance;
            best = &candidate;
        }
    }
    return best != nullptr ? fmt::format("; did you mean \"{}\"?", *best) : std::string{};
}

}  // namespace starwake::load
