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

/// Returns true if one is the other cut short, as "accel" is, or is its last word, as "speed" is of
/// "top_speed".
bool is_part(std::string_view part, std::string_view whole) {
    if (part.size() > whole.size()) std::swap(part, whole);
    if (part.size() < 4 || part.size() * 5 < whole.size() * 2) return false;
    return whole.starts_with(part) || (whole.ends_with(part) && whole[whole.size() - part.size() - 1] == '_');
}

/// One slip may be anywhere. People seldom get a word's first letter wrong along with others.
std::size_t most_slips(std::string_view a, std::string_view b) {
    const std::size_t slips = std::max(a.size(), b.size()) / 3;
    return std::min<std::size_t>(slips, a.substr(0, 1) == b.substr(0, 1) ? 3 : 1);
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
        const std::string other = lowercase(candidate);
        const std::size_t most =
            std::min(least - 1, is_part(lower, other) ? longest_word : most_slips(lower, other));
        if (const std::size_t distance = edit_distance(lower, other, most); distance <= most) {
            least = distance;
            best = &candidate;
        }
    }
    return best != nullptr ? fmt::format("; did you mean \"{}\"?", *best) : std::string{};
}

}  // namespace starwake::load
