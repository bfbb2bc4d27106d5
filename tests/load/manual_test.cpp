// Holds the modding manual to the loader.

#include <algorithm>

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

std::string faults_in_examples(const std::string& page, load::Diagnostics diagnostics = {}) {
    const std::filesystem::path game = source_folder() / "assets";
    const ScratchFolder mod;
    std::filesystem::copy(game / "new-mod", mod.path(), std::filesystem::copy_options::recursive);
    write_examples(page, mod);
    load::Loader{decode_text_image}.load(
        load::Files::from_folders(game, std::span{&mod.path(), 1}, diagnostics), load::WantedWalls::none(),
        diagnostics);
    return diagnostics.text();
}

/// As `key`, `[key]`, `[[key]]` or `[[table.key]]`.
bool names_key(const std::string& page, const std::string& key) {
    return std::ranges::any_of(std::array{'`' + key + '`', '[' + key + ']', '.' + key + ']'},
                               [&](const std::string& form) { return page.find(form) != std::string::npos; });
}

}  // namespace

TEST_CASE("The manual's examples load over the game with no fault or warning") {
    CHECK(faults_in_examples("modding.md") == "");
    CHECK(faults_in_examples("mod-reference.md") == "");
}

TEST_CASE("Every key that a definition may have is in the reference") {
    // One table of every sort, so that each reader asks for all its keys.
    std::set<std::string> keys;
    load::Diagnostics diagnostics;
    diagnostics.on_key = [&](std::string_view key) { keys.emplace(key); };
    const load::Files files = load::Files::from_memory(
        {{"bullets/orb.toml", ""},
         {"pickups/gem.toml", ""},
         {"rules.toml", "rank = {}\n[lives]\n[power]\n[chain]\n[tally]"},
         {"ships/scout.toml", "[bomb]\n[[weapon]]\n[[ornament]]"},
         {"monsters/rock.toml", "[[phase]]\ngun = {}\npart = {}\nmove = [{ to = [0, 0] }, {}]"},
         {"stages/void.toml",
          "[background]\n[terrain]\n[[landmark]]\n[[notice]]\n[[scroll]]\n[[wave]]\n[[endless.group]]"}},
        "mod", diagnostics);
    load::Loader{decode_text_image}.load(files, load::WantedWalls::none(), diagnostics);
    CHECK(keys.size() > 150);
    const std::string reference = manual_page("mod-reference.md");
    for (const std::string& key : keys) {
        INFO(key);
        CHECK(names_key(reference, key));
    }

    // A new sort of table shows up here as soon as the game or an example uses it.
    const std::string both = reference + manual_page("patterns.md");
    faults_in_examples("mod-reference.md", diagnostics);
    for (const std::string& key : keys) {
        INFO(key);
        CHECK(names_key(both, key));
    }
}

}  // namespace starwake::test
