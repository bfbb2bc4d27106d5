#pragma once
// Content made of a few strings.

#include <map>
#include <string>

#include <starwake/load/loader.hpp>

#include "support/paths.hpp"
#include "support/text_image.hpp"

namespace starwake::test {

using Texts = std::map<std::string, std::string>;

std::string repeated(std::string_view text, std::size_t times);

struct Attempt {
    std::optional<load::Loaded> loaded;
    std::string messages;

    /// Fails the test if it did not load.
    const Content& content() const;
    const MonsterDef& monster(std::string_view id) const;
    const StageDef& stage(std::string_view id) const;
    /// Tells whether one line of the messages holds both.
    bool says(std::string_view location, std::string_view words) const;
};

/// Adds the least that a game needs, where the texts do not replace it: the ship "scout", the stage "void",
/// the bullet "orb", the monster "rock", the pickup "gem" and the pattern "ring". Messages begin "mod/".
load::Files files_of(const Texts& texts, load::Diagnostics& diagnostics);
Attempt load_texts(const Texts& texts);
Attempt check_texts(const Texts& texts);

/// The same least game and a mod, as folders on disk.
struct Folders {
    ScratchFolder scratch;
    std::filesystem::path game = scratch.path() / "game";
    std::filesystem::path mod = scratch.path() / path_from_utf8("my 모드");

    Folders();
    /// Writes a file into the mod.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    load::Files list(load::Diagnostics& diagnostics) const;
    Attempt attempt() const;
};

}  // namespace starwake::test
