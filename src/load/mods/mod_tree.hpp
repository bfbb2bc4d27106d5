#pragma once
// One walk lists a mod, whether its files lie in a folder or in a zip.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <starwake/base/folders.hpp>
#include <starwake/load/files.hpp>

namespace starwake::load {

/// What one mod, or the game's own folder, holds.
struct Layer {
    std::vector<File> files;
    std::vector<File> sheet_data;
    std::vector<std::string> unreadable;  ///< These are files in a kind's folder, but of another type.
    bool has_guessed_names = false;
    std::shared_ptr<const void> storage;  ///< The files are there for as long as this is kept.
};

/// Folders and files. Each is named by its path from the top, with forward slashes; the top's is empty.
class ModTree {
public:
    explicit ModTree(Diagnostics& diagnostics) : diagnostics_{diagnostics} {}
    ModTree(const ModTree&) = delete;
    ModTree& operator=(const ModTree&) = delete;
    virtual ~ModTree() = default;

    /// Returns what messages call it.
    virtual std::string label(std::string_view path) const = 0;
    /// Stops once it has `most`.
    virtual std::vector<FolderEntry> entries(const std::string& folder, std::size_t most,
                                             std::error_code& error) const = 0;
    /// Returns what a link leads to, or nothing after reporting why it is not followed.
    virtual std::optional<EntryType> follow(const std::string& link) const = 0;
    /// Fills in where the file's contents are. Returns false after reporting a fault.
    virtual bool locate(const std::string& path, File& file) = 0;
    /// Returns the contents of a file that has been located. Throws Failure.
    virtual std::string read(const File& file) const = 0;

    Diagnostics& diagnostics() const { return diagnostics_; }
    void refuse(std::string_view path, std::string_view cause) const {
        diagnostics_.error(label(path), 1, cause);
    }

private:
    Diagnostics& diagnostics_;
};

/// Returns true for hidden files, and for editors' locks and autosaves. Their backups have extensions that
/// mean nothing here.
bool is_ignored(std::string_view name);

/// Returns the folder that holds the mod: the top, or else the only one below it that looks like a mod.
/// Returns nothing after reporting that there are several.
std::optional<std::string> find_mod_root(const ModTree& tree);

/// Is given a mod's tree, and the folder in it that holds the mod.
using TreeVisitor = std::function<void(ModTree& tree, const std::string& root)>;

std::string joined(std::string_view folder, std::string_view name);

Layer list_tree(ModTree& tree, const std::string& root);

}  // namespace starwake::load
