#pragma once
// All that the program prints goes through here.

#include <fmt/format.h>

#include <cstdio>
#include <string_view>

namespace starwake {

/// A terminal gets U+FFFD for each byte that is not UTF-8, since a Windows console cannot take one; a file or
/// a pipe gets the bytes as they are. Throws std::system_error if they cannot be written.
void write_text(std::FILE* stream, std::string_view text);
/// Does the same, but drops what cannot be written: there is nowhere left to say so.
void write_message(std::FILE* stream, std::string_view text) noexcept;

/// Prints a command's result on standard output.
template <class... Values>
void print_output(fmt::format_string<Values...> format, Values&&... values) {
    write_text(stdout, fmt::format(format, std::forward<Values>(values)...));
}

/// Prints on standard error, whether or not anything still listens there.
template <class... Values>
void print_message(fmt::format_string<Values...> format, Values&&... values) {
    write_message(stderr, fmt::format(format, std::forward<Values>(values)...));
}

}  // namespace starwake
