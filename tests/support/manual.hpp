#pragma once
// Reads the examples out of the manual's pages.

#include <string>
#include <vector>

#include "catch.hpp"
#include "paths.hpp"

namespace starwake::test {

struct ManualExample {
    std::string file, text;
    bool appends = false;
};

/// Each TOML example names its file in its first line. One that goes on ", at the end" is added to the file.
inline std::vector<ManualExample> manual_examples(const std::string& page) {
    constexpr std::string_view opening = "```toml\n# ";
    const std::string text = read_file(source_folder() / "docs" / page);
    std::vector<ManualExample> examples;
    for (std::size_t at = text.find("```toml"); at != std::string::npos; at = text.find("```toml", at + 1)) {
        REQUIRE(text.compare(at, opening.size(), opening) == 0);
        const std::size_t begin = at + opening.size();
        const std::size_t name_end = text.find_first_of(",\n", begin);
        examples.push_back({text.substr(begin, name_end - begin),
                            "# " + text.substr(begin, text.find("```", begin) - begin),
                            text[name_end] == ','});
    }
    REQUIRE_FALSE(examples.empty());
    return examples;
}

}  // namespace starwake::test
