#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include <starwake/base/failure.hpp>

namespace starwake {

/// Throws Failure if the file cannot be read, is not an ordinary file or is larger than `limit` bytes.
std::string read_file(const std::filesystem::path& file, std::uintmax_t limit);

/// Returns the first `count` bytes, or all of a shorter file. Throws Failure if they cannot be read.
std::string read_file_prefix(const std::filesystem::path& file, std::uintmax_t count);

}  // namespace starwake
