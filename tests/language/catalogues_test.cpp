#include <fontconfig/fcfreetype.h>
#include <fontconfig/fontconfig.h>
#include <glib.h>

#include <starwake/language/po_file.hpp>
#include <starwake/platform/storage.hpp>

#include <algorithm>
#include <set>

#include "commands/program.hpp"
#include "support/catch.hpp"

using namespace starwake;

namespace {

using Keys = std::set<std::string>;

std::string key_of(const language::Message& message) {
    return '[' + message.context + ']' + message.english + message.english_plural;
}

Keys only_in(Keys keys, const Keys& others) {
    for (const std::string& key : others) keys.erase(key);
    return keys;
}

std::vector<std::filesystem::path> shipped_files() {
    std::vector<std::filesystem::path> files;
    for (const auto& entry :
         std::filesystem::directory_iterator{test::source_folder() / "assets/languages"}) {
        if (entry.path().extension() == ".po") files.push_back(entry.path());
    }
    REQUIRE(files.size() >= 6);
    return files;
}

class Font {
public:
    explicit Font(const char* name) {
        int faces = 0;
        const std::string file = (platform::data_folder() / name).string();
        face_.reset(FcFreeTypeQuery(reinterpret_cast<const FcChar8*>(file.c_str()), 0, nullptr, &faces));
        REQUIRE(face_);
        REQUIRE(FcPatternGetCharSet(face_.get(), FC_CHARSET, 0, &characters_) == FcResultMatch);
    }

    bool has(gunichar character) const { return FcCharSetHasChar(characters_, character) != 0; }

private:
    std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> face_{nullptr, FcPatternDestroy};
    FcCharSet* characters_ = nullptr;
};

}  // namespace

TEST_CASE("each shipped catalogue translates exactly the game's text") {
    const test::Terminal terminal;
    const test::Finished made =
        terminal.shell("'" + (test::source_folder() / "tools/languages").string() + "' template '" +
                       (test::build_folder() / "bin/starwake").string() + "'");
    INFO(made.err);
    REQUIRE(made.status == 0);
    Keys wanted;
    for (const language::Message& message : language::read_po(made.out).messages)
        wanted.insert(key_of(message));
    REQUIRE(wanted.contains("[]Game over"));
    REQUIRE(wanted.contains("[]Heliovore"));
    for (const std::filesystem::path& path : shipped_files()) {
        INFO(path << ": run `tools/languages renew PROGRAM`, and translate what is empty or fuzzy");
        const language::PoFile file = language::read_po(test::read_file(path));
        CHECK(file.faults.empty());
        Keys translated;
        for (const language::Message& message : file.messages) {
            if (!message.forms.empty()) translated.insert(key_of(message));
        }
        CHECK(only_in(wanted, translated) == Keys{});
        CHECK(only_in(translated, wanted) == Keys{});
        CHECK(terminal.shell("msgfmt --check -o out.mo '" + path.string() + "'").err == "");
    }
}

TEST_CASE("the shipped fonts have every character of every translation, in capitals too") {
    const Font font{"font.ttf"}, fallback{"fallback-font.ttc"};
    for (const std::filesystem::path& path : shipped_files()) {
        const std::string text = test::read_file(path);
        Keys missing;
        for (const char* at = text.c_str(); *at != 0; at = g_utf8_next_char(at)) {
            for (const gunichar character : {g_utf8_get_char(at), g_unichar_toupper(g_utf8_get_char(at))}) {
                if (character != '\n' && !font.has(character) && !fallback.has(character))
                    missing.emplace(at, static_cast<std::size_t>(g_utf8_next_char(at) - at));
            }
        }
        CAPTURE(path);
        CHECK(missing == Keys{});
    }
}

TEST_CASE("a mod's text becomes a template, and check reports a bad translation of it") {
    const test::Terminal terminal;
    terminal.write("mod/mod.toml", "title = 'Caves'");
    terminal.write("mod/stages/cave.toml",
                   "name = 'A \"cave\"'\nseconds = 1\n[[notice]]\nat = 0\ntext = 'Hold {fire}'\n");
    const std::string texts = terminal.starwake("texts mod").out;
    Keys found;
    for (const language::Message& message : language::read_po(texts).messages) found.insert(message.english);
    CHECK(found == Keys{"Caves", "A \"cave\"", "Hold {fire}"});
    CHECK(texts.find("#: stages/cave.toml:5") != std::string::npos);

    terminal.write("mod/languages/it.po", "\nmsgid \"Hold {fire}\"\nmsgstr \"Tieni {fuoco}\"\n");
    const test::Finished checked = terminal.starwake("check mod");
    CHECK(checked.status == 1);
    CHECK(checked.says("languages/it.po:2: the translation has {fuoco}"));
    CHECK(
        terminal.starwake("sim --mod mod --stage cave --language it --ticks 30 --screenshot it.png").status ==
        0);
}

TEST_CASE("a picture follows --language, the setting and the system in that order, and a run follows none") {
    const test::Terminal terminal;
    std::set<std::string> summaries;
    const auto picture = [&](const std::string& before, const std::string& option) {
        summaries.insert(
            terminal.starwake("sim --stage classic --ticks 60 --screenshot a.png " + option, before).out);
        return std::hash<std::string>{}(test::read_file(terminal.path() / "a.png"));
    };
    const auto english = picture("", ""), korean = picture("", "--language ko");
    CHECK(english != korean);
    CHECK(picture("LANG=ko_KR.UTF-8", "") == korean);
    terminal.write("starwake/settings.json", R"({"version": 1, "language": "en"})");
    CHECK(picture("LANG=ko_KR.UTF-8", "") == english);
    CHECK(picture("", "--language ko") == korean);
    CHECK(summaries.size() == 1);
    CHECK(terminal.starwake("sim --ticks 1 --language xx")
              .says("there is no language \"xx\"; there are en, de"));
}
