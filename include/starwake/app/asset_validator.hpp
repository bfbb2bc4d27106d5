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
    struct Verdict {
        std::uintmax_t size = 0;
        std::filesystem::file_time_type changed;
        std::optional<std::string> damage;
    };

    const Verdict& verdict_on(const load::File& file);

    std::map<std::string, Verdict> verdicts_;
};

}  // namespace starwake::app
