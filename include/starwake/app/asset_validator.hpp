#pragma once

#include <map>
#include <optional>
#include <string>

#include <starwake/load/loader.hpp>

namespace starwake::app {

/// Finds sprites, sounds, music and fonts that cannot be used. Needs no display or sound device. Keep one
/// between reloads: it opens a file again only when it has changed.
class AssetValidator {
public:
    /// Decoding every sound takes too long for the start of a game.
    enum class Sounds : std::uint8_t { opened, decoded };

    explicit AssetValidator(Sounds sounds = Sounds::opened) : sounds_(sounds) {}

    void report_faults(const load::Files& files, load::Diagnostics& diagnostics,
                       const load::OnProgress& on_progress);
    /// The file is a sprite, a sound, a piece of music or a font.
    const std::optional<std::string>& fault_of(const load::File& file) { return validate(file).fault; }

private:
    struct CachedResult {
        FileVersion version, sheet_json;
        std::optional<std::string> fault;
    };

    const CachedResult& validate(const load::File& file);

    Sounds sounds_;
    std::map<std::string, CachedResult> results_;
};

}  // namespace starwake::app
