#include "fixtures.hpp"

#include <sstream>

#include "support/catch.hpp"

namespace starwake::test {
namespace {

const Texts least_game{{"ships/scout.toml", ""}, {"stages/void.toml", ""},
                       {"bullets/orb.toml", ""}, {"monsters/rock.toml", ""},
                       {"pickups/gem.toml", ""}, {"patterns/ring.toml", "form = 'ring'"}};

}  // namespace

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

const Content& Attempt::content() const {
    INFO(messages);
    REQUIRE(loaded.has_value());
    return *loaded->content;
}

const MonsterDef& Attempt::monster(std::string_view id) const {
    REQUIRE(content().monsters.find(id));
    return content().monsters[content().monsters.find(id)];
}

const StageDef& Attempt::stage(std::string_view id) const {
    REQUIRE(content().stages.find(id));
    return content().stages[content().stages.find(id)];
}

bool Attempt::says(std::string_view location, std::string_view words) const {
    std::istringstream lines{messages};
    for (std::string line; std::getline(lines, line);) {
        if (line.find(location) != std::string::npos && line.find(words) != std::string::npos) return true;
    }
    UNSCOPED_INFO("the messages are:\n" << messages);
    return false;
}

load::Files files_of(const Texts& texts, load::Diagnostics& diagnostics) {
    Texts all = texts;
    all.insert(least_game.begin(), least_game.end());
    std::vector<NamedBytes> files;
    for (const auto& [name, bytes] : all) files.push_back({name, bytes});
    return load::Files::from_memory(std::move(files), "mod", diagnostics);
}

Attempt load_texts(const Texts& texts) {
    load::Diagnostics diagnostics;
    auto loaded = load::Loader{decode_text_image}.load(files_of(texts, diagnostics), load::WantedWalls::all(),
                                                       diagnostics);
    return {std::move(loaded), diagnostics.text()};
}

Attempt check_texts(const Texts& texts) {
    load::Diagnostics diagnostics;
    auto loaded = load::Loader{decode_text_image}.check(files_of(texts, diagnostics), diagnostics);
    return {std::move(loaded), diagnostics.text()};
}

Folders::Folders() {
    for (const auto& [name, bytes] : least_game) scratch.write("game/" + name, bytes);
    for (const std::string id : {"scout", "orb", "rock", "gem"})
        scratch.write("game/sprites/" + id + ".svg", "");
    write("monsters/mine.toml", "sprite = 'rock'");
    write("music/mine.ogg", "");
}

std::filesystem::path Folders::write(std::string_view name, std::string_view bytes) const {
    return scratch.write(mod.filename() / path_from_utf8(name), bytes);
}

load::Files Folders::list(load::Diagnostics& diagnostics) const {
    return load::Files::from_folders(game, std::span{&mod, 1}, diagnostics);
}

Attempt Folders::attempt() const {
    load::Diagnostics diagnostics;
    auto loaded =
        load::Loader{decode_text_image}.load(list(diagnostics), load::WantedWalls::all(), diagnostics);
    return {std::move(loaded), diagnostics.text()};
}

}  // namespace starwake::test
