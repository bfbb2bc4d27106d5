#include <starwake/load/diagnostics.hpp>

#include <fmt/format.h>

#include <algorithm>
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

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
    return fmt::format("{}:{}: {}{}", diagnostic.path, diagnostic.line,
                       diagnostic.severity == Severity::warning ? "warning: " : "", diagnostic.message);
}

void Diagnostics::error(std::string_view path, int line, std::string_view message) {
    std::string cause = one_line(message);
    // Once quoted, a no-break space would look just like the space that was wanted.
    if (cause.find("\u00A0") != std::string::npos) cause += " (retype its spaces: one is a no-break space)";
    add(errors_, {Severity::error, std::string{path}, std::max(line, 1), std::move(cause)});
}

void Diagnostics::warning(std::string_view path, int line, std::string_view message) {
    add(warnings_, {Severity::warning, std::string{path}, std::max(line, 1), one_line(message)});
}

void Diagnostics::add(Counts& counts, Diagnostic diagnostic) {
    ++counts.reports;
    if (counts.kept == most_kept || !seen_.insert(diagnostic).second) return;
    ++counts.kept;
    kept_.push_back(std::move(diagnostic));
}

std::string Diagnostics::text() const {
    std::vector<Diagnostic> sorted = kept_;
    std::ranges::stable_sort(sorted, {}, [](const Diagnostic& d) { return std::tie(d.path, d.line); });
    std::string text;
    for (const Diagnostic& diagnostic : sorted) text += to_string(diagnostic) + '\n';
    if (is_full() || warnings_.kept == most_kept) text += "there may be more; mend these and try again\n";
    return text;
}

}  // namespace starwake::load
