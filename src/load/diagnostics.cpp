#include <starwake/load/diagnostics.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace starwake::load {
namespace {

/// Messages quote users' text: keep it to one short line that cannot drive a terminal.
std::string one_line(std::string_view text) {
    constexpr std::size_t longest = 600;
    std::size_t size = std::min(text.size(), longest);
    while (size > 0 && size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U)
        --size;
    std::string line{text.substr(0, size)};
    std::ranges::replace_if(
        line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return size < text.size() ? line + "..." : line;
}

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
    return fmt::format("{}:{}: {}{}", diagnostic.path, diagnostic.line,
                       diagnostic.severity == Severity::warning ? "warning: " : "", diagnostic.message);
}

void Diagnostics::error(std::string_view path, int line, std::string_view message) {
    add(errors_, {Severity::error, std::string{path}, std::max(line, 1), one_line(message)});
}

void Diagnostics::warning(std::string_view path, int line, std::string_view message) {
    add(warnings_, {Severity::warning, std::string{path}, std::max(line, 1), one_line(message)});
}

void Diagnostics::add(Tally& tally, Diagnostic diagnostic) {
    ++tally.reports;
    if (seen_.contains(diagnostic)) return;
    if (tally.kept == most_kept) {
        ++dropped_;
        return;
    }
    ++tally.kept;
    seen_.insert(diagnostic);
    kept_.push_back(std::move(diagnostic));
}

std::string Diagnostics::text() const {
    std::vector<Diagnostic> sorted = kept_;
    std::ranges::stable_sort(sorted, {}, [](const Diagnostic& d) { return std::tie(d.path, d.line); });
    std::string text;
    for (const Diagnostic& diagnostic : sorted) text += to_string(diagnostic) + '\n';
    if (dropped_ > 0) text += fmt::format("and {} more\n", dropped_);
    return text;
}

void Diagnostics::note_key(std::string_view key) {
    if (!keys_asked_.contains(key)) keys_asked_.emplace(key);
}

std::string lowercase(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> known) {
    constexpr std::size_t longest_word = 64;
    if (word.size() > longest_word) return {};
    const std::string lower = lowercase(word);
    const std::string* best = nullptr;
    std::size_t least = longest_word;
    for (const std::string& candidate : known) {
        if (candidate.size() > longest_word) continue;
        const std::size_t distance = edit_distance(lower, lowercase(candidate));
        if (distance < least && distance <= std::max(lower.size(), candidate.size()) / 2) {
            least = distance;
            best = &candidate;
        }
    }
    return best != nullptr ? fmt::format("; did you mean \"{}\"?", *best) : std::string{};
}

}  // namespace starwake::load
