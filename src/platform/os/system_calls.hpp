#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// This file holds what neither C++ nor SDL offers, written once for POSIX and once for Windows. Failures
/// leave their cause in errno.
namespace starwake::platform::system {

/// Returns where an install keeps the game's data, given the folder of the program.
std::filesystem::path data_folder_of(const std::filesystem::path& program_folder);

int process_id();

/// Makes or empties the file. The result is negative on failure.
int open_for_writing(const std::filesystem::path& file);
/// Opens a file that is there, and changes nothing in it. The result is negative on failure.
int open_existing(const std::filesystem::path& file);
/// Makes a file in the folder that has no name, and so ends with its last descriptor. The result is negative
/// on failure, and where the system or the file system has no such files.
int open_nameless(const std::filesystem::path& folder);
/// Lets child processes inherit a nameless file, and gives the path by which they open it.
std::filesystem::path share_nameless(int descriptor);
bool name_nameless(int descriptor, const std::filesystem::path& name);
/// Renames a file over another. Where an open file cannot be replaced, it tries for half a second.
bool replace(const std::filesystem::path& from, const std::filesystem::path& to);
bool seek(int descriptor, std::int64_t offset);
/// Fails, and raises no signal, on a pipe whose reader has gone or at a limit on the size of files.
/// Any thread may call it.
bool write_all(int descriptor, std::string_view bytes);
bool flush_to_disk(int descriptor);
bool close(int descriptor);
/// Makes a rename in the folder durable, where the system needs to be asked.
void flush_folder(const std::filesystem::path& folder);
/// Waits for sole use of the file, which lasts until it is closed.
bool lock(int descriptor);
/// Does what lock() does, but fails rather than wait, and leaves the file readable by others.
bool try_lock(int descriptor);

struct Child {
    std::intptr_t handle = 0;
    int input = -1;  ///< This is negative if it could not be started.
};

Child start(const std::vector<std::string>& arguments);
int wait_for(const Child& child);
void terminate(const Child& child);

/// Returns false only if it is certain, without loading any driver, that there is no graphics card.
bool may_have_gpu();

}  // namespace starwake::platform::system
