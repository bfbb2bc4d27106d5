#pragma once

#include <filesystem>

#include "mod_tree.hpp"

namespace starwake::load {

/// Unpacks the files that the game reads: definitions into memory, and the others into a private folder. An
/// unchanged zip is not unpacked again while the storage of an earlier listing is kept.
Layer list_mod_zip(const std::filesystem::path& zip, Diagnostics& diagnostics);

/// Unpacks nothing. Throws Failure if the zip cannot be read.
void visit_zip(const std::filesystem::path& zip, Diagnostics& diagnostics, const TreeVisitor& visit);

}  // namespace starwake::load
