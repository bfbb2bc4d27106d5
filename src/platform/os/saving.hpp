#pragma once
// This file holds what every way of saving a file needs.

#include <starwake/base/failure.hpp>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace starwake::platform {

inline std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] inline void fail_to_save(const std::error_code& error) {
    throw Failure{"cannot be saved (" + error.message() + ")"};
}

inline void make_folder_of(const std::filesystem::path& file) {
    std::error_code error;
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), error);
    if (error) fail_to_save(error);
}

}  // namespace starwake::platform
