#pragma once

#include <starwake/app/commands.hpp>
#include <starwake/share/pack.hpp>

namespace starwake::app {

struct CheckReport {
    load::Diagnostics diagnostics;
    std::optional<std::size_t> stages_flown;  ///< It is empty unless the stages were flown.
};

share::Tools share_tools();

int run_pack(const share::PackOptions& options);

/// Returns what `starwake check` prints.
CheckReport check_mod(const CheckOptions& options);

}  // namespace starwake::app
