#pragma once

#include <string>

#include <starwake/load/fields.hpp>

namespace starwake::app {

/// Returns the format's JSON Schema, in draft 7. It accepts whatever the loader does, and refuses unknown
/// keys and values of the wrong type or range. Checks across keys and files are left to the loader.
std::string json_schema(const load::FileFormat& format);

}  // namespace starwake::app
