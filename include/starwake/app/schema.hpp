#pragma once

#include <filesystem>
#include <string>

#include <starwake/load/fields.hpp>

namespace starwake::app {

/// Returns the format's JSON Schema, in draft 7. It accepts whatever the loader does, and refuses unknown
/// keys and values of the wrong type or range. Checks across keys and files are left to the loader.
std::string json_schema(const load::FileFormat& format);

/// Gives a mod the hidden files that tell text editors of the schemas, unless it has them. Throws BadInput.
void add_schemas(const std::filesystem::path& folder);

}  // namespace starwake::app
