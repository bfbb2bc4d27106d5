#pragma once

#include <starwake/app/commands.hpp>
#include <starwake/load/diagnostics.hpp>

namespace starwake::app {

struct CheckReport {
    load::Diagnostics diagnostics;
    std::optional<std::size_t> stages_flown;  ///< It is empty unless the stages were flown.
};

/// Returns what `starwake check` prints.
CheckReport check_mod(const CheckOptions& options);

}  // namespace starwake::app
