#pragma once
// This reads gettext's .po files as they are saved.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::language {

inline constexpr std::size_t largest_po_file = std::size_t{4} << 20U;
inline constexpr std::size_t longest_message = 8000;  ///< This is in bytes.
inline constexpr std::size_t most_plural_forms = 6, longest_plural_rule = 400, most_po_faults = 100;

struct Message {
    std::string context, english;
    std::string english_plural;      ///< This is empty unless the message has plural forms.
    std::vector<std::string> forms;  ///< This is empty if the translation is missing, fuzzy or at fault.
    int line = 0;
};

struct PoFault {
    int line = 0;
    std::string cause;
};

struct PoFile {
    std::vector<Message> messages;  ///< The header and obsolete entries are left out.
    std::string plural_rule = "n != 1";
    std::vector<PoFault> faults;
};

/// A fault costs only its own entry.
PoFile read_po(std::string_view text);

/// Returns the value for `n` of an expression of a Plural-Forms header, or nothing if it is no such
/// expression. Dividing by zero gives 0.
std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t n);

/// Returns the placeholders in the text, such as "{0}" and "{fire}", sorted and each once.
std::vector<std::string_view> placeholders_in(std::string_view text);

/// Returns the text as a string of a .po file, with its quotes.
std::string po_quoted(std::string_view text);

}  // namespace starwake::language
