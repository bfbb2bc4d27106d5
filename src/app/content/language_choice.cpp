#include <fmt/format.h>

#include <starwake/app/commands.hpp>
#include <starwake/app/language_choice.hpp>
#include <starwake/load/languages.hpp>
#include <starwake/platform/locale.hpp>
#include <starwake/platform/storage.hpp>

#include "saves/settings_file.hpp"

namespace starwake::app {
namespace {

std::vector<std::string> offered_languages(const load::Files& files) {
    std::vector<std::string> codes = load::language_codes(files);
    std::erase_if(codes,
                  [](const std::string& code) { return language::same_code(code, language::english_code); });
    codes.emplace(codes.begin(), language::english_code);
    return codes;
}

void speak_best(const std::vector<std::string>& wishes, const load::Files& files) {
    const std::optional<std::string> code = language::best_match(wishes, offered_languages(files));
    language::speak(load::read_language(files, code.value_or(std::string{language::english_code})));
}

}  // namespace

std::vector<std::string> language_wishes(const std::string& given, const std::string& setting,
                                         const std::vector<std::string>& system) {
    std::vector<std::string> wishes{given, setting};
    wishes.insert(wishes.end(), system.begin(), system.end());
    std::erase(wishes, "");
    return wishes;
}

void refuse_unknown_language(const std::string& given, const load::Files& files) {
    const std::vector<std::string> offered = offered_languages(files);
    if (given.empty() || language::best_match({&given, 1}, offered)) return;
    throw BadInput{
        fmt::format("starwake: there is no language \"{}\"; there are {}", given, fmt::join(offered, ", "))};
}

void speak_offscreen(const std::string& given, const load::Files& files) {
    refuse_unknown_language(given, files);
    const std::string setting = given.empty() ? peek_at_language(platform::preference_folder()) : "";
    speak_best(language_wishes(given, setting, platform::system_languages()), files);
}

LanguageChoice::~LanguageChoice() {
    if (spoken_revision_) language::speak(nullptr);
}

void LanguageChoice::follow(std::vector<std::string> wishes, const load::Files& files, int revision) {
    if (wishes == wishes_ && spoken_revision_ == revision) return;
    wishes_ = std::move(wishes);
    spoken_revision_ = revision;
    speak_best(wishes_, files);
}

const std::vector<ui::LanguageEntry>& LanguageChoice::entries(const load::Files& files, int revision) {
    if (std::exchange(listed_revision_, revision) == revision) return entries_;
    entries_.clear();
    for (const std::string& code : offered_languages(files)) {
        const auto translations = load::read_language(files, code);
        const std::string name = code == language::english_code ? "English" : translations->own_name();
        entries_.push_back({code, name.empty() ? code : name});
    }
    return entries_;
}

}  // namespace starwake::app
