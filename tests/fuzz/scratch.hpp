#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include <unistd.h>

namespace starwake::fuzz {

/// An empty folder of this process's own, removed at the end of the scope.
struct Scratch {
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("starwake-fuzz-" + std::to_string(getpid()));

    Scratch() { std::filesystem::create_directories(path); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(path); }

    std::filesystem::path write(std::string_view name, std::string_view bytes) const {
        std::ofstream{path / name, std::ios::binary} << bytes;
        return path / name;
    }
};

}  // namespace starwake::fuzz
