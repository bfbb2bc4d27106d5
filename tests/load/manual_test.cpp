// These hold the modding manual to the loader.

#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

std::string manual_page(const std::string& name) {
    return read_file(source_folder() / "docs" / name);
}

/// Each TOML example names its file in its first line. One that goes on ", at the end" is added to the file.
void write_examples(const std::string& page, const ScratchFolder& mod) {
    constexpr std::string_view opening = "```toml\n# ";
    const std::string text = manual_page(page);
    REQUIRE(text.find(opening) != std::string::npos);
    for (std::size_t at = text.find("```toml"); at != std::string::npos; at = text.find("```toml", at + 1)) {
        REQUIRE(text.compare(at, opening.size(), opening) == 0);
        const std::size_t begin = at + opening.size();
        const std::size_t name_end = text.find_first_of(",\n", begin);
        const std::string name = text.substr(begin, name_end - begin);
        const std::string before = text[name_end] == ',' ? read_file(mod.path() / name) : "";
        mod.write(name, before + "# " + text.substr(begin, text.find("```", begin) - begin));
    }
}

std::string faults_in_examples(const std::string& page) {
    load::Diagnostics diagnostics;
    const std::filesystem::path game = source_folder() / "assets";
    const ScratchFolder mod;
    std::filesystem::copy(game / "new-mod", mod.path(), std::filesystem::copy_options::recursive);
    write_examples(page, mod);
    load::Loader{decode_text_image}.load(
        load::Files::from_folders(game, std::span{&mod.path(), 1}, diagnostics), load::WantedWalls::none(),
        diagnostics);
    return diagnostics.text();
}

}  // namespace

TEST_CASE("The manual's examples load over the game with no fault or warning") {
    CHECK(faults_in_examples("modding.md") == "");
    CHECK(faults_in_examples("mod-reference.md") == "");
    CHECK(faults_in_examples("weapons.md") == "");
    CHECK(faults_in_examples("scenery.md") == "");
}

}  // namespace starwake::test
