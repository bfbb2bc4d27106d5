#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace starwake::app {

/// Where the player's files are kept, and what has gone wrong with them. The game plays on whatever does.
/// Any thread may use it.
class SaveFolder {
public:
    /// With no folder, nothing is read or saved.
    explicit SaveFolder(std::optional<std::filesystem::path> root);

    const std::optional<std::filesystem::path>& root() const { return root_; }

    using Work = std::function<void(const std::filesystem::path&)>;

    /// Runs `work` on the path of a file in the folder. Returns false, after a complaint, if that throws.
    bool attempt(const std::filesystem::path& name, const Work& work);
    /// Does the same, while every other copy of the game and every other thread waits. These calls cannot
    /// nest.
    bool attempt_locked(const std::filesystem::path& name, const Work& work);
    /// Removes the half-written files that kills have left.
    void remove_stale_drafts();

    /// Renames a file that cannot be understood to a name that is free, and says so. Throws if it cannot.
    void set_aside(const std::filesystem::path& file, std::string_view cause);
    /// Tells whether a file of this name was ever set aside, and is still there.
    bool has_set_aside(const std::filesystem::path& name) const;

    /// Each complaint is made once.
    void complain(const std::filesystem::path& file, std::string_view cause);
    /// Each cause of a failure to save is told once, until this is called.
    void report_failures_again();
    std::vector<std::string> take_complaints();

private:
    void report_failure(const std::filesystem::path& file, const std::string& cause);

    std::optional<std::filesystem::path> root_;
    std::mutex mutex_;
    std::set<std::string> made_, causes_told_;
    std::vector<std::string> untold_;
};

}  // namespace starwake::app
