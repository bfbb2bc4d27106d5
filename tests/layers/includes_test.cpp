#include <algorithm>
#include <iterator>
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "support/catch.hpp"
#include "support/paths.hpp"

namespace {

using Reaches = std::map<std::string, std::set<std::string>>;

/// The build lists each layer on a line, followed by all that it may use.
Reaches declared_layers() {
    Reaches reaches;
    std::istringstream lines{starwake::test::read_file(starwake::test::build_folder() / "layers.txt")};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words{line};
        const std::vector<std::string> names{std::istream_iterator<std::string>{words}, {}};
        reaches[names.front()].insert(names.begin(), names.end());
    }
    return reaches;
}

bool may_include(const Reaches& reaches, const std::string& layer, const std::string& header) {
    static const std::regex ours{R"(starwake/(\w+).*)"};
    static const std::set<std::string> in_a_tick{"math", "collision", "pattern", "content", "sim"};
    static const std::set<std::string> differs_by_machine{
        "cmath", "random", "chrono", "filesystem", "unordered_map", "unordered_set", "fstream"};
    if (std::smatch match; std::regex_match(header, match, ours)) return reaches.at(layer).contains(match[1]);
    if (header.starts_with("SDL")) return layer == "platform";
    if (header.starts_with("../../")) return false;
    if (header.starts_with("../") && reaches.contains(header.substr(3, header.find('/', 3) - 3)))
        return false;
    return !in_a_tick.contains(layer) || !differs_by_machine.contains(header);
}

/// In these files floating point only guesses at an answer, filters with a bound on its error, or converts
/// for a caller. Integers decide.
bool may_estimate(const std::filesystem::path& file) {
    static const std::set<std::filesystem::path> estimating{
        "include/starwake/math/floating.hpp", "include/starwake/math/vec2.hpp", "src/collision/exact.hpp"};
    return estimating.contains(file.lexically_relative(starwake::test::source_folder()));
}

std::vector<std::string> includes_of(const std::filesystem::path& file) {
    std::vector<std::string> headers;
    std::istringstream lines{starwake::test::read_file(file)};
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("#include ")) continue;
        const std::size_t start = line.find_first_of("<\"") + 1;
        headers.push_back(line.substr(start, line.find_first_of(">\"", start) - start));
    }
    return headers;
}

}  // namespace

TEST_CASE("the include rule refuses what it should") {
    const Reaches reaches = declared_layers();
    CHECK(may_include(reaches, "sim", "starwake/math/fixed.hpp"));
    CHECK(may_include(reaches, "platform", "SDL.h"));
    CHECK_FALSE(may_include(reaches, "sim", "starwake/view/canvas.hpp"));
    CHECK_FALSE(may_include(reaches, "load", "starwake/sim/world.hpp"));
    CHECK_FALSE(may_include(reaches, "view", "../sim/tick.hpp"));
    CHECK_FALSE(may_include(reaches, "app", "SDL.h"));
    CHECK_FALSE(may_include(reaches, "sim", "cmath"));
}

TEST_CASE("each layer includes only what it may use") {
    const Reaches reaches = declared_layers();
    REQUIRE(reaches.size() >= 12);
    for (const auto& entry : reaches) {
        for (const char* tree : {"src", "include/starwake"}) {
            const auto folder = starwake::test::source_folder() / tree / entry.first;
            for (const auto& file : std::filesystem::recursive_directory_iterator{folder}) {
                if (!file.is_regular_file()) continue;
                for (const std::string& header : includes_of(file)) {
                    if (header == "cmath" && may_estimate(file)) continue;
                    INFO(file.path() << " includes " << header);
                    CHECK(may_include(reaches, entry.first, header));
                }
            }
        }
    }
}
