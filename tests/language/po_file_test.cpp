#include <starwake/language/tr.hpp>
#include <starwake/language/translations.hpp>

#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::language;

namespace {

struct Speaking {
    Speaking(std::initializer_list<std::string_view> files) {
        auto translations = std::make_shared<Translations>();
        for (const std::string_view file : files) translations->add(read_po(file));
        speak(translations);
    }
    ~Speaking() { speak(nullptr); }
};

constexpr std::string_view polish = R"po(msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{0} file"
msgid_plural "{0} files"
msgstr[0] "plik"
msgstr[1] "{0} pliki"
msgstr[2] "{0} plikow"

msgid "{0} by {1}"
msgstr "{1}: {0}"

msgctxt "music"
msgid "Play"
msgstr "Odtworz"

#, fuzzy
msgid "Play"
msgstr "Guess"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Stare"

msgid "Quit"
msgstr "\"Wyjdz\"\n"
)po";

}  // namespace

TEST_CASE("a catalogue gives plurals, contexts and values in its own order") {
    CHECK(read_po(polish).faults.empty());
    const Speaking speaking{polish};
    for (const auto& [count, words] :
         {std::pair{1, "plik"}, {3, "3 pliki"}, {12, "12 plikow"}, {22, "22 pliki"}})
        CHECK(tr_count("{0} file", "{0} files", count) == words);
    CHECK(tr("{0} by {1}", "{1}", "Ada") == "Ada: {1}");
    CHECK(tr_as("music", "Play") == "Odtworz");
    CHECK(tr("Play") == "Play");
    CHECK(tr("Old") == "Old");
    CHECK(tr("Quit") == "\"Wyjdz\"\n");
    CHECK(tr("") == "");
    CHECK(tr("{fire} {7} {") == "{fire} {7} {");
    CHECK(tr_count("{0} run", "{0} runs", 2) == "2 runs");
}

TEST_CASE("a later file, as Notepad saves it, replaces only what it translates") {
    const Speaking speaking{
        polish,
        "\xEF\xBB\xBFmsgid \"Quit\"\r\nmsgstr \"Koniec\" \r\n\r\nmsgid \"{0} by {1}\"\r\nmsgstr \"\""};
    CHECK(tr("Quit") == "Koniec");
    CHECK(tr("{0} by {1}", 1, 2) == "2: 1");
    CHECK(tr_count("{0} file", "{0} files", 5) == "5 plikow");
}

TEST_CASE("a fault is named with its line, and costs only its entry") {
    const auto [entry, line, cause] = GENERATE(table<std::string, int, std::string>({
        {"msgid \"a {0}\"\nmsgstr \"b\"", 1, "lacks {0}"},
        {"msgid \"a\"\nmsgstr \"b {fier}\"", 1, "has {fier}"},
        {"msgid \"a\"\nmsgstr \"b", 2, "closing quote is missing"},
        {"msgid \"a\"\nmsgstr \"b\\", 2, "closing quote is missing"},
        {"msgid \"a\"\nmsgstr \"b\"c\"", 2, "more after the closing quote"},
        {"msgid \"a\"\nmsgstr “b”", 2, "straight double quotes"},
        {"msgid \"a\"\nmsgstr \"\\q\"", 2, "escape is unknown"},
        {"msgid \"a\"\nmsgstr \"caf\xE9\"", 2, "not UTF-8"},
        {"msgid \"a\"\nmsgtsr \"b\"", 2, "msgstr should start"},
        {"msgid \"a\"", 1, "no msgstr"},
        {"\"a\"", 1, "needs msgid"},
        {"msgid \"b\"\nmsgstr \"\"\nmsgid \"b\"\nmsgstr \"c\"", 3, "same msgid"},
        {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"", 1, "asks for 2"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n;\"", 1, "Plural-Forms must"},
        {"msgid \"a\"\nmsgstr \"" + std::string(longest_message + 1, 'b') + '"', 2, "over the limit"},
    }));
    const std::string text = entry + "\n\nmsgid \"Quit\"\nmsgstr \"Koniec\"\n";
    const PoFile file = read_po(text);
    CAPTURE(cause);
    REQUIRE(file.faults.size() == 1);
    CHECK(file.faults.front().line == line);
    CHECK(file.faults.front().cause.find(cause) != std::string::npos);
    const Speaking speaking{text};
    CHECK(tr("Quit") == "Koniec");
    CHECK(tr("a") == "a");
    CHECK(tr("a {0}", 1) == "a 1");
}

TEST_CASE("files and texts are taken up to their limits") {
    CHECK(read_po(std::string(largest_po_file, ' ')).faults.empty());
    CHECK(read_po(std::string(largest_po_file + 1, ' ')).faults.size() == 1);
    CHECK(read_po("msgid \"a\"\nmsgstr \"" + std::string(longest_message, 'b') + '"').faults.empty());
}

TEST_CASE("plural rules follow C") {
    CHECK(plural_form("n - 2 - 1 + 2 * 3 % 4", 10) == 9U);
    CHECK(plural_form("!n || n > 5 && n < 7", 0) == 1U);
    CHECK(plural_form("n == 0 ? 0 : n == 1 ? 1 : 2", 1) == 1U);
    CHECK(plural_form("n / 0 + n % 0", 1) == 0U);
    for (const char* broken : {"", "(n", "n ?", "n n", "n = 1", "99999999999999999999"})
        CHECK_FALSE(plural_form(broken, 1));
    CHECK_FALSE(plural_form(std::string(100'000, '('), 1));
}

TEST_CASE("the first wish that can be served is") {
    const std::vector<std::string> offered{"en", "pt_BR", "pt", "zh_CN"};
    const auto match = [&](const std::vector<std::string>& wishes) {
        return best_match(wishes, offered).value_or("");
    };
    CHECK(match({"pt-br"}) == "pt_BR");
    CHECK(match({"pt_PT"}) == "pt");
    CHECK(match({"fi", "zh"}) == "zh_CN");
    CHECK(match({"en_GB", "pt"}) == "en");
    CHECK(match({"fi"}) == "");
}
