#pragma once

#include "mods/mod_tree.hpp"

namespace starwake::load {

/// Reads single files of a mod, in a folder or a zip. Paths are from the mod's top, in any letter case.
class ModReader {
public:
    /// Does not call `use` if the mod cannot be opened, which is left to the listing of the mod to report.
    static void open(const std::filesystem::path& mod, Diagnostics& diagnostics,
                     const std::function<void(const ModReader&)>& use);

    /// Returns the paths of what lies in the folder, in order, but for hidden files and folders.
    std::vector<std::string> files_in(std::string_view folder) const;
    /// Returns nothing if there is no such plain file. Its contents are not read.
    std::optional<File> find(std::string_view path) const;
    /// Reads the file into memory. Returns false after reporting why it cannot.
    bool fetch(File& file, std::uintmax_t most_bytes) const;

private:
    ModReader(ModTree& tree, std::string root, Diagnostics& diagnostics)
        : tree_{tree}, root_{std::move(root)}, diagnostics_{diagnostics} {}

    std::vector<FolderEntry> entries(const std::string& folder) const;
    /// The result's name is the whole path, as the mod spells it.
    std::optional<FolderEntry> resolve(std::string_view path) const;

    ModTree& tree_;
    std::string root_;
    Diagnostics& diagnostics_;
};

}  // namespace starwake::load
