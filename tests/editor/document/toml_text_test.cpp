#include "support/catch.hpp"
#include "support/paths.hpp"
#include "support/random_edit.hpp"

using namespace starwake;
using namespace starwake::editor;

namespace {

void check_random_edits(const std::string& original, int edits, std::mt19937& random) {
    TomlText text{original};
    REQUIRE_FALSE(text.fault());
    text.set({}, text.root());
    REQUIRE(text.text() == original);
    for (int i = 0; i < edits; ++i) {
        INFO(text.text());
        const Value expected = test::edit_at_random(text, random);
        INFO(text.text());
        REQUIRE(test::pruned(text.root()) == test::pruned(expected));
        REQUIRE(TomlText{text.text()}.root() == text.root());
    }
}

}  // namespace

TEST_CASE("a splice does what the same edit does to the tree, in every form of TOML", "[document]") {
    const std::string forms =
        "# Top.\nA.b = 1 # é\n\ta.'c d'.e = \"\"\"x\n# y\"\"\"\nl = [\n  # One.\n  { x = 1, y.z = 2, y.w = 3 "
        "}, # a\n"
        "  { x = 'é' }\n]\nm = [1, 2,\n 3 ,]\ne = []\n\n# P.\n[[Phase]]\nh = 1\n[t.u.v]\nn = "
        "{}\n[[Phase.gun]]\ng = 1\n\n"
        "[[Phase.gun]]\n[[Phase]]\n[Phase.look]\nd = 1979-05-27 07:32:00";
    std::string plain = forms;
    plain.replace(plain.find("A.b"), 1, "a");
    std::string windows = "\xEF\xBB\xBF";
    for (const char c : plain) windows += c == '\n' ? "\r\n" : std::string{c};
    CHECK(TomlText{forms}.fault());
    std::mt19937 random{1};
    for (int round = 0; round < 300; ++round) check_random_edits(round % 2 == 0 ? plain : windows, 6, random);
}

TEST_CASE("each of the game's own files can be edited", "[document]") {
    std::mt19937 random{2};
    for (const auto& file : std::filesystem::recursive_directory_iterator{test::source_folder() / "assets"}) {
        if (file.path().extension() == ".toml") check_random_edits(test::read_file(file), 2, random);
    }
}

TEST_CASE("edits keep comments, spelling and line endings, and follow the file's style", "[document]") {
    TomlText text{"# Top.\r\nSeconds = 2.0  # long\r\n\r\n# First.\r\n[[wave]]\r\nx = 1"};
    text.set({"seconds"}, 2);
    text.set({"wave", 0, "x"}, 4.500000001);
    text.insert({"wave"}, 1, Value::table({{"at", 3}}));
    text.move({"wave", 0}, 1);
    text.set({"name"}, "A \"b\"");
    CHECK(text.text() ==
          "# Top.\r\nSeconds = 2.0  # long\r\nname = \"A \\\"b\\\"\"\r\n\r\n[[wave]]\r\nat = 3\r\n\r\n# "
          "First.\r\n[[wave]]\r\nx = 4.5");
    CHECK(text.line_of({"wave", 1, "x"}) == 10);
    CHECK(text.path_at(6) == KeyPath{"wave", 0, "at"});
}

TEST_CASE("changing and adding values keeps every comment, in order", "[document]") {
    const auto comments_of = [](const std::string& text) {
        std::vector<std::string> comments;
        for (std::size_t at = text.find("# "); at != std::string::npos; at = text.find("# ", at + 1))
            comments.push_back(text.substr(at, text.find('\n', at) - at));
        return comments;
    };
    std::mt19937 random{4};
    for (const auto& file : std::filesystem::directory_iterator{test::source_folder() / "assets/stages"}) {
        if (file.path().extension() != ".toml") continue;
        TomlText text{test::read_file(file)};
        const std::vector<std::string> comments = comments_of(text.text());
        for (int i = 0; i < 4 && text.get({"wave"}) != nullptr; ++i) {
            const std::size_t wave = random() % text.get({"wave"})->items().size();
            text.set({"wave", wave, i % 2 == 0 ? "at" : "formation"}, Value::list({i, 2.5}));
            text.insert({"wave"}, wave, Value::table({{"at", i}}));
        }
        CHECK(comments_of(text.text()) == comments);
    }
}
