#pragma once
// This reads the translations in a set of files, and collects the text that there is to translate.

#include <starwake/language/translations.hpp>
#include <starwake/load/files.hpp>

namespace starwake::load {

/// Returns the code of each language that has a file, once, as its lowest file spells it.
std::vector<std::string> language_codes(const Files& files);

/// Lays a language's files over each other. What is at fault is left out in silence. Returns null if the
/// language has no file.
std::shared_ptr<const language::Translations> read_language(const Files& files, std::string_view code);

/// Returns the faults in one language's file, as errors.
Diagnostics language_faults(const File& file);

/// Returns a gettext template of the text in a mod's definitions and manifest, or with no mod in the game's.
std::string text_template(const std::filesystem::path& game, const std::optional<std::filesystem::path>& mod,
                          Diagnostics& diagnostics);

}  // namespace starwake::load
