#pragma once
// Runs the real program, with no display and a home folder of its own.

#include <sys/wait.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

#include "support/catch.hpp"
#include "support/paths.hpp"

namespace starwake::test {

struct Finished {
    int status;
    std::string out, err;

    std::vector<nlohmann::json> lines() const {
        std::vector<nlohmann::json> parsed;
        std::istringstream stream{out};
        for (std::string line; std::getline(stream, line);) parsed.push_back(nlohmann::json::parse(line));
        return parsed;
    }
    bool says(std::string_view words) const { return err.find(words) != std::string::npos; }
};

struct Terminal : ScratchFolder {
    /// A line for the shell, run in this folder.
    Finished shell(const std::string& line) const {
        const std::string script = "cd '" + path().string() + "' && unset DISPLAY WAYLAND_DISPLAY && " +
                                   "export HOME=\"$PWD\" XDG_DATA_HOME=\"$PWD\" && { " + line +
                                   "; } >.out 2>.err";
        const int status = std::system(script.c_str());
        return {WEXITSTATUS(status), read_file(path() / ".out"), read_file(path() / ".err")};
    }

    Finished starwake(const std::string& arguments, const std::string& before = "") const {
        return shell(before + " '" + (build_folder() / "bin" / "starwake").string() + "' " + arguments);
    }
};

}  // namespace starwake::test
