#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace starwake::test {

std::filesystem::path source_folder();
std::filesystem::path build_folder();

/// Returns the folder that STARWAKE_CORPORA names, or nothing if it is unset.
std::optional<std::filesystem::path> corpora_folder();

/// Returns a folder of public test files under $STARWAKE_CORPORA, and fails the test if it is missing. When
/// the variable is unset, it warns and returns nothing. A case that calls this needs the tag [corpus].
std::optional<std::filesystem::path> corpus(std::string_view name);

std::string read_file(const std::filesystem::path& path);

/// This is an empty folder that is removed with all its contents at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file, making the folders on its way, and returns its full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

}  // namespace starwake::test
