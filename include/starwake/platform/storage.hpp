#pragma once
// These functions find the game's folders, and save and lock files safely.

#include <starwake/base/failure.hpp>
#include <starwake/base/utf8.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace starwake::platform {

/// Returns SDL's preference folder for the game, made if need be. Returns nothing if it cannot be made.
std::optional<std::filesystem::path> preference_folder();

/// Returns ../share/starwake from the real executable, with assets/ and font.ttf in it. Throws Failure if the
/// system cannot say where the executable is.
std::filesystem::path data_folder();

/// Returns whether it is a device or a pipe, such as /dev/stdout or NUL, which is written to and never
/// replaced.
bool is_device(const std::filesystem::path& file);

/// Replaces or makes the file, and its folder, so that after a kill, a power cut or a full disk it holds
/// either all of the old bytes or all of the new. Throws Failure, and leaves the old file, if it cannot.
void write_atomically(const std::filesystem::path& file, std::string_view bytes);

/// Removes the drafts that write_atomically left in the folder when it was killed. Nothing may be writing
/// there.
void remove_drafts(const std::filesystem::path& folder);

/// Keeps other processes out of a read-change-write for as long as it lives; it ends with its process.
class FileLock {
public:
    /// Waits for its turn. `file` is only for locking, and is made if need be. Throws Failure.
    explicit FileLock(const std::filesystem::path& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int descriptor_;
};

}  // namespace starwake::platform
