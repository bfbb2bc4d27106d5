#pragma once

#include <starwake/app/commands.hpp>
#include <starwake/load/diagnostics.hpp>

namespace starwake::app {

struct CheckReport {
    load::Diagnostics diagnostics;
    std::optional<std::size_t> stages_flown;  ///< empty unless flying was asked for and the files load
};

/// What `starwake check` prints.
CheckReport check_mod(const CheckOptions& options);

}  // namespace starwake::app
