#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::load {

enum class Severity { error, warning };

struct Diagnostic {
    Severity severity = Severity::error;
    std::string path;  ///< UTF-8
    int line = 1;
    std::string message;

    friend auto operator<=>(const Diagnostic&, const Diagnostic&) = default;
};

/// `path:line: cause`, or `path:line: warning: cause`.
std::string to_string(const Diagnostic& diagnostic);

/// Collects the faults in files, so that a user sees all of them in one go.
class Diagnostics {
public:
    /// No more errors than this are kept, and no more warnings; the rest are only counted.
    static constexpr std::size_t most_kept = 1000;

    /// A fault in a whole file is on line 1. A repeated report is kept once.
    void error(std::string_view path, int line, std::string_view message);
    void warning(std::string_view path, int line, std::string_view message);

    bool has_errors() const { return errors_.reports > 0; }
    /// Grows with every call of error(), repeats too: compare it before and after reading something.
    std::size_t error_count() const { return errors_.reports; }

    /// In the order in which they were found.
    const std::vector<Diagnostic>& all() const { return kept_; }

    /// One line for each, by file and line.
    std::string text() const;

    /// Every TOML key that readers have asked for, present or not, so that tests can hold the manual to them.
    const std::set<std::string, std::less<>>& keys_asked() const { return keys_asked_; }
    void note_key(std::string_view key);

private:
    struct Tally {
        std::size_t reports = 0;
        std::size_t kept = 0;
    };

    void add(Tally& tally, Diagnostic diagnostic);

    std::vector<Diagnostic> kept_;
    std::set<Diagnostic> seen_;
    Tally errors_, warnings_;
    std::size_t dropped_ = 0;
    std::set<std::string, std::less<>> keys_asked_;
};

/// With its ASCII letters in lower case: the form in which IDs, keys and extensions are compared.
std::string lowercase(std::string_view text);

/// `; did you mean "x"?` for the known word nearest to this one, or nothing if none is near.
std::string did_you_mean(std::string_view word, std::span<const std::string> known);

}  // namespace starwake::load
