#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace starwake {

/// This maps each ID of one kind of asset to its file.
using PathsById = std::map<std::string, std::filesystem::path, std::less<>>;

}  // namespace starwake
