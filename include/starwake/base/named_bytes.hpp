#pragma once

#include <string>

namespace starwake {

/// This is a file's contents, and its name within a mod or a replay, such as "stages/cave.toml".
struct NamedBytes {
    std::string name;
    std::string bytes;

    friend bool operator==(const NamedBytes&, const NamedBytes&) = default;
};

}  // namespace starwake
