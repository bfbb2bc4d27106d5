#pragma once

#include <string>
#include <string_view>

#include <starwake/load/files.hpp>

namespace starwake::load {

/// Returns why no file of the kind answers to this name, if that is plain from the files; otherwise nothing.
std::string explain_missing(const Files& files, Kind kind, std::string_view name);

/// Says that the game does not read this file's type, and which types it reads.
std::string describe_unreadable(Kind kind, std::string_view file_name);

}  // namespace starwake::load
