#pragma once

#include <filesystem>

#include "../readable_art.hpp"

namespace starwake::test {

inline const std::vector<std::string> shipped_languages{"de", "es", "fr", "ja", "ko", "zh_CN"};

/// Fails the test if a phrase is cut off, or runs into another.
void check_layout(const std::vector<Phrase>& phrases, const std::string& name);

/// Fails the test if, in a language with a script of its own, a line has an English word that is neither in
/// the game's catalogue nor a name or a text of the files in `own`.
void check_translated(const ReadableArt& art, const std::string& language, const std::filesystem::path& own,
                      const std::string& name);

}  // namespace starwake::test
