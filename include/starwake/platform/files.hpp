#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace starwake::platform {

/// The file for each ID of one sort of asset. This layer never looks for files itself.
using FileMap = std::map<std::string, std::filesystem::path, std::less<>>;

}  // namespace starwake::platform
