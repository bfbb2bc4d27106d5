#pragma once

#include "support/scenario.hpp"

namespace starwake::test {

/// Gives the files under a heading of a page in docs/: the TOML blocks whose first line is a file's name.
inline ModFiles recipe(const std::string& page_name, const std::string& heading) {
    constexpr std::string_view opening = "```toml\n# ";
    const std::string page = read_file(source_folder() / "docs" / page_name);
    const std::size_t begin = page.find("## " + heading + "\n");
    REQUIRE(begin != std::string::npos);
    const std::size_t end = page.find("\n## ", begin);
    ModFiles files;
    for (std::size_t at = page.find(opening, begin); at < end; at = page.find(opening, at)) {
        at += opening.size();
        const std::size_t text = page.find('\n', at);
        files.emplace(page.substr(at, text - at), page.substr(text, page.find("```", text) - text));
    }
    return files;
}

}  // namespace starwake::test
