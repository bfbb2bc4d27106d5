// The input is a bundle, which is zipped with its names as they are, and read as a mod over an empty game.
// In one input of four, the last three bytes then name a byte of the zip and what it becomes.

#include <starwake/load/languages.hpp>
#include <starwake/load/manifest.hpp>

#include "mod_run.hpp"
#include "scratch.hpp"
#include "support/bundle.hpp"
#include "support/zip_writer.hpp"

namespace starwake::fuzz {
namespace {

std::string zip_for(std::string_view text) {
    std::vector<test::Zipped> entries;
    for (const NamedBytes& file : test::unbundle(text)) entries.push_back({file.name, file.bytes});
    std::string zip = test::zip_of(entries);
    if (text.size() % 4 == 3) {
        const auto from_end = [&](std::size_t i) { return static_cast<std::uint8_t>(text[text.size() - i]); };
        zip[(from_end(3) * 256U + from_end(2)) % zip.size()] = text.back();
    }
    return zip;
}

void unpack_and_play(std::string_view text) {
    const Scratch scratch;
    const std::filesystem::path game = scratch.path / "game", zip = scratch.write("mod.zip", zip_for(text));
    std::filesystem::create_directory(game);

    load::Diagnostics cover_faults, faults;
    load::read_cover(zip, cover_faults);
    load::read_clears(zip, cover_faults);
    const auto files = load::Files::from_folders(game, {&zip, 1}, faults);
    for (const std::string& code : load::language_codes(files)) load::read_language(files, code);
    load_and_play(files, faults, text.size());
}

}  // namespace
}  // namespace starwake::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    starwake::fuzz::unpack_and_play(starwake::fuzz::text_of(data, size));
    return 0;
}
