#pragma once

#include <starwake/load/files.hpp>
#include <starwake/ui/services.hpp>

namespace starwake::app {

/// Returns the languages to try in turn: the command line's, the setting's and the system's. The first two
/// may be empty.
std::vector<std::string> language_wishes(const std::string& given, const std::string& setting,
                                         const std::vector<std::string>& system);

/// Throws BadInput if a language was given, and the files have none like it.
void refuse_unknown_language(const std::string& given, const load::Files& files);

/// Chooses the language of a command that draws with no window. Throws BadInput.
void speak_offscreen(const std::string& given, const load::Files& files);

/// Keeps the game speaking the most wanted language that its files have, and goes back to English at its end.
class LanguageChoice {
public:
    LanguageChoice() = default;
    LanguageChoice(const LanguageChoice&) = delete;
    LanguageChoice& operator=(const LanguageChoice&) = delete;
    ~LanguageChoice();

    // `revision` changes whenever the files do. These read nothing unless something has changed.
    void follow(std::vector<std::string> wishes, const load::Files& files, int revision);
    const std::vector<ui::LanguageEntry>& entries(const load::Files& files, int revision);

private:
    std::vector<std::string> wishes_;
    std::vector<ui::LanguageEntry> entries_;
    std::optional<int> spoken_revision_, listed_revision_;
};

}  // namespace starwake::app
