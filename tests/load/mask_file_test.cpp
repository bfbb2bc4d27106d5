#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

std::vector<NamedBytes> carried_with(const std::string& image, WallMask& mask) {
    const Attempt attempt = load_texts({{"stages/a.toml", ""}, {"stages/a.png", image}});
    const StageId stage = attempt.content().stages.find("a");
    mask = *attempt.content().stages[stage].walls;
    return attempt.loaded->files_for_run(std::array{stage}, {});
}

std::optional<load::Loaded> load_without_decoder(const std::vector<NamedBytes>& files,
                                                 load::Diagnostics& diagnostics) {
    return load::Loader{{}}.load(load::Files::from_memory(files, "replay", diagnostics),
                                 load::WantedWalls::all(), diagnostics);
}

}  // namespace

TEST_CASE("A carried mask gives the same walls with no image decoder, however fine its pattern") {
    const int width = GENERATE(3, 64, 599, 600, 900);
    Rng rng{static_cast<std::uint64_t>(width)};
    std::string image;
    for (int y = 0; y < 12; ++y) {
        char pixel = '#';
        for (int x = 0; x < width; ++x) {
            if (rng.between(0, y * y) == 0) pixel = ".#="[rng.between(0, 2)];
            image += pixel;
        }
        image += '\n';
    }
    WallMask mask;
    const std::vector<NamedBytes> files = carried_with(image, mask);
    load::Diagnostics diagnostics;
    const load::Loaded loaded = load_without_decoder(files, diagnostics).value();
    CHECK(*loaded.content->stages.all[0].walls == mask);
    CHECK(loaded.all_files().back() == files.back());
}

TEST_CASE("A carried mask that is cut off or too long is refused") {
    WallMask mask;
    std::vector<NamedBytes> files = carried_with(std::string(300, '#') + std::string(300, '=') + "\n", mask);
    const std::string whole = files.back().bytes + "x";
    for (std::size_t size = 0; size <= whole.size(); ++size) {
        files.back().bytes = whole.substr(0, size);
        load::Diagnostics diagnostics;
        const bool loads = load_without_decoder(files, diagnostics).has_value();
        CHECK(loads == (size == whole.size() - 1));
        CHECK(loads ==
              (diagnostics.text().find("stages/a.mask:1: this wall mask is damaged") == std::string::npos));
    }
}

}  // namespace starwake::test
