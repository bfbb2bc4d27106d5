#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/load/suggest.hpp>

namespace starwake::load {

enum class Severity { error, warning };

struct Diagnostic {
    Severity severity = Severity::error;
    std::string path;  ///< This is UTF-8.
    int line = 1;
    std::string message;

    friend auto operator<=>(const Diagnostic&, const Diagnostic&) = default;
};

/// Returns `path:line: cause`, or `path:line: warning: cause`.
std::string to_string(const Diagnostic& diagnostic);

/// Collects the faults in files, so that a user sees all of them in one go.
class Diagnostics {
public:
    /// No more errors than this are kept, and no more warnings.
    static constexpr std::size_t most_kept = 1000;

    /// A fault in a whole file is on line 1. A repeated report is kept once.
    void error(std::string_view path, int line, std::string_view message);
    void warning(std::string_view path, int line, std::string_view message);

    bool has_errors() const { return errors_.reports > 0; }
    /// Returns whether no further error would be kept, so that a reader may as well stop.
    bool is_full() const { return errors_.kept == most_kept; }
    /// Grows with every call of error(), repeats too: compare it before and after reading something.
    std::size_t error_count() const { return errors_.reports; }

    /// Returns the diagnostics in the order in which they were found.
    const std::vector<Diagnostic>& all() const { return kept_; }

    /// Returns one line for each diagnostic, sorted by file and line.
    std::string text() const;

private:
    struct Counts {
        std::size_t reports = 0;
        std::size_t kept = 0;
    };

    void add(Counts& counts, Diagnostic diagnostic);

    std::vector<Diagnostic> kept_;
    std::set<Diagnostic> seen_;
    Counts errors_, warnings_;
};

}  // namespace starwake::load
