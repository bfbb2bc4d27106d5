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
    void report_faults(const load::Files& files, load::Diagnostics& diagnostics,
                       const load::OnProgress& on_progress);

private:
    struct CachedResult {
        FileVersion version;
        std::optional<std::string> fault;
    };

    const CachedResult& validate(const load::File& file);

    std::map<std::string, CachedResult> results_;
};

}  // namespace starwake::app
