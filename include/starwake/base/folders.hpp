#pragma once
// These ask the system directly. std::filesystem makes three calls for a file's type, size and time, and
// MinGW's sees neither links nor junctions.

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace starwake {

/// On Windows, a junction is a link too.
enum class EntryType : std::uint8_t { file, folder, link, other };

struct FolderEntry {
    std::string name;  ///< This is UTF-8.
    EntryType type = EntryType::other;
};

/// Returns the entries in no set order, and stops once it has `most`.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, std::size_t most,
                                     std::error_code& error);

struct FileStatus {
    EntryType type = EntryType::other;
    std::uintmax_t size = 0;
    std::filesystem::file_time_type modified = std::filesystem::file_time_type::min();
};

/// Follows links.
FileStatus status_of(const std::filesystem::path& path, std::error_code& error);

/// Returns an absolute path with no link in it, to be compared with others of its kind. It is empty after an
/// error.
std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& error);

}  // namespace starwake
