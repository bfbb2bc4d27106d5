// These hold the modding manual to the loader.

#include "support/manual.hpp"
#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

/// The game's monsters carry walls, whose shapes do not matter here.
void decode_as_one_pixel(std::string_view /*bytes*/, const std::function<void(const load::ImageRow&)>& take) {
    constexpr std::array<std::uint8_t, 4> red{255, 0, 0, 255};
    take({1, 0, red});
}

std::string faults_in_examples(const std::string& page) {
    load::Diagnostics diagnostics;
    const std::filesystem::path game = source_folder() / "assets";
    const ScratchFolder mod;
    std::filesystem::copy(game / "new-mod", mod.path(), std::filesystem::copy_options::recursive);
    for (const ManualExample& example : manual_examples(page))
        mod.write(example.file, (example.appends ? read_file(mod.path() / example.file) : "") + example.text);
    load::Loader{decode_as_one_pixel}.load(
        load::Files::from_folders(game, std::span{&mod.path(), 1}, diagnostics), load::WantedWalls::none(),
        diagnostics);
    return diagnostics.text();
}

}  // namespace

TEST_CASE("The manual's examples load over the game with no fault or warning") {
    CHECK(faults_in_examples("modding.md") == "");
    CHECK(faults_in_examples("mod-reference.md") == "");
    CHECK(faults_in_examples("logic.md") == "");
    CHECK(faults_in_examples("weapons.md") == "");
    CHECK(faults_in_examples("scenery.md") == "");
}

}  // namespace starwake::test
