#pragma once

#include <algorithm>

#include <starwake/load/files.hpp>

namespace starwake::test {

/// Makes several files from one text, in which each follows a line such as `--- stages/cave.toml`.
inline std::vector<NamedBytes> unbundle(std::string_view text) {
    constexpr std::string_view mark = "--- ";
    std::vector<NamedBytes> files;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (line.starts_with(mark)) {
            files.push_back({std::string{line.substr(mark.size())}, {}});
        } else if (!files.empty()) {
            files.back().bytes.append(line) += '\n';
        }
    }
    return files;
}

}  // namespace starwake::test
