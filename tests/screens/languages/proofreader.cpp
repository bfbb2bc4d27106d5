#include "proofreader.hpp"

#include <starwake/language/po_file.hpp>
#include <starwake/load/suggest.hpp>

#include "support/catch.hpp"
#include "support/paths.hpp"

namespace starwake::test {
namespace {

using Words = std::set<std::string>;

void add_latin_words(std::string_view text, Words& words) {
    constexpr std::size_t shortest = 4;
    std::string word;
    for (const char letter : load::lowercase(text) + ' ') {
        if (letter >= 'a' && letter <= 'z') {
            word += letter;
            continue;
        }
        if (word.size() >= shortest) words.insert(word);
        word.clear();
    }
}

const Words& words_in_catalogue(const std::string& language) {
    static std::map<std::string, Words> known;
    const auto [entry, is_new] = known.try_emplace(language);
    if (!is_new) return entry->second;
    const language::PoFile file =
        language::read_po(read_file(source_folder() / "assets/languages" / (language + ".po")));
    for (const language::Message& message : file.messages) {
        for (const std::string& form : message.forms) {
            if (language::placeholders_in(form).empty() || form.find("{0}") != std::string::npos)
                add_latin_words(form, entry->second);
        }
    }
    return entry->second;
}

Words words_in_files(const std::filesystem::path& folder) {
    Words words;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        add_latin_words(entry.path().string(), words);
        if (entry.path().extension() != ".toml") continue;
        const std::string text = read_file(entry.path());
        for (std::size_t open = text.find_first_of("'\""); open != std::string::npos;) {
            const std::size_t close = std::min(text.find(text[open], open + 1), text.size() - 1);
            add_latin_words(text.substr(open, close - open), words);
            open = text.find_first_of("'\"", close + 1);
        }
    }
    return words;
}

bool run_into_each_other(gfx::Rect a, gfx::Rect b) {
    // A glyph's picture has a faint edge.
    constexpr float slack = 2;
    return std::min(a.right(), b.right()) - std::max(a.x, b.x) > slack &&
           std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > slack;
}

}  // namespace

void check_layout(const std::vector<Phrase>& phrases, const std::string& name) {
    std::vector<std::string> faults;
    for (auto phrase = phrases.begin(); phrase != phrases.end(); ++phrase) {
        if (phrase->cut) faults.push_back("cut: " + phrase->letters);
        for (auto later = std::next(phrase); later != phrases.end() && !phrase->covered; ++later) {
            if (run_into_each_other(phrase->ink, later->ink))
                faults.push_back("overlap: " + phrase->letters + " / " + later->letters);
        }
    }
    INFO(name);
    CHECK(faults == std::vector<std::string>{});
}

void check_translated(const ReadableArt& art, const std::string& language, const std::filesystem::path& own,
                      const std::string& name) {
    if (language != "ja" && language != "ko" && language != "zh_CN") return;
    Words english;
    for (const std::string& line : art.lines()) add_latin_words(line, english);
    for (const std::string& word : words_in_catalogue(language)) english.erase(word);
    if (!english.empty()) {
        for (const std::string& word : words_in_files(own)) english.erase(word);
    }
    INFO(name);
    CHECK(english == Words{});
}

}  // namespace starwake::test
