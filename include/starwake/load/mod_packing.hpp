#pragma once
// These functions choose the files of a mod that are worth passing on, and zip them.

#include <starwake/load/loader.hpp>

namespace starwake::load {

/// Returns what the game reads of a mod's folder, its manifest and the pictures that this names, and its
/// readme and licence files, by their names. The clears are left to the caller.
FilesById files_to_pack(const std::filesystem::path& mod, const std::filesystem::path& game,
                        Diagnostics& diagnostics);

/// Makes a zip whose bytes depend on the files' names and contents alone. Throws Failure, also if the game
/// would refuse the zip for its size.
void write_zip(const FilesById& files, const std::filesystem::path& zip);

/// Tells by its contents whether the file is a whole zip.
bool holds_zip(const std::filesystem::path& file);

}  // namespace starwake::load
