#pragma once

#include <starwake/app/save_folder.hpp>
#include <starwake/ui/settings.hpp>

namespace starwake::app {

/// Gives the defaults if there is no settings.json that can be read.
ui::Settings read_settings(SaveFolder& folder);
/// Returns the language that is set, if any, and changes nothing in the folder.
std::string peek_at_language(const std::optional<std::filesystem::path>& folder);
void write_settings(SaveFolder& folder, const ui::Settings& settings);

}  // namespace starwake::app
