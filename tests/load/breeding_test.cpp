#include <fmt/format.h>

#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {

TEST_CASE("Monsters that can breed without end draw a warning on the line that closes the circle") {
    const auto [a, b] = GENERATE(table<std::string, std::string>({
        {"gun = { launch = 'a' }", ""},
        {"phase = [{}, { gun = { launch = 'b', times = 1 } }]", "splits_into = 'a'"},
        {"splits_into = ['a', 'a']", ""},
        {"splits_into = ['b', 'rock', 'b']", "splits_into = 'a'"},
        {"part = { monster = 'b' }", "splits_into = 'a'"},
    }));
    const Attempt attempt = check_texts({{"monsters/a.toml", "size = 9\n" + a}, {"monsters/b.toml", b}});
    CHECK(attempt.loaded);
    CHECK(attempt.says("mod/monsters/a.toml:2: warning", "breed"));
}

TEST_CASE("A line of monsters that ends, or only replaces itself, draws no warning") {
    const auto [a, b] = GENERATE(table<std::string, std::string>({
        {"gun = { launch = 'b' }\nsplits_into = ['b', 'rock']", "splits_into = ['rock', 'rock']"},
        {"splits_into = ['a', 'rock']", "gun = { launch = 'a' }"},
        {"splits_into = 'b'", "splits_into = 'a'"},
    }));
    CHECK(check_texts({{"monsters/a.toml", a}, {"monsters/b.toml", b}}).messages == "");
}

TEST_CASE("Breeding is found round a circle of thousands") {
    constexpr int count = 5000;
    Texts texts;
    for (int i = 1; i < count; ++i) {
        texts[fmt::format("monsters/m{}.toml", i)] = fmt::format("splits_into = 'm{}'", (i + 1) % count);
    }
    texts["monsters/m0.toml"] = "gun = { launch = 'm1' }";
    CHECK(load_texts(texts).says("m0.toml:1: warning", "\"m1\" leads back to \"m0\""));
}

}  // namespace starwake::test
