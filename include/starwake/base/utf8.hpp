#pragma once
// Text is UTF-8 everywhere, whatever the system keeps its paths in.

#include <filesystem>
#include <string>
#include <string_view>

namespace starwake {

std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path path_from_utf8(std::string_view text);

/// Returns the text with U+FFFD for each zero byte, and each that is part of no character.
std::string valid_utf8(std::string_view text);

}  // namespace starwake
