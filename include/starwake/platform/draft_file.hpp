#pragma once

#include <starwake/base/failure.hpp>

#include <filesystem>
#include <string_view>

namespace starwake::platform {

/// A DraftFile is a file in the making beside its target, which it replaces in one step or not at all. Where
/// the file system allows, it has no name until then, so that even a kill leaves nothing. Everything here
/// throws Failure.
class DraftFile {
public:
    /// If the target is a link, the file that it leads to is meant. Makes the folder if need be.
    explicit DraftFile(const std::filesystem::path& target);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    void write(std::string_view bytes);
    /// Returns a path by which child processes that are started from now on can open it.
    std::filesystem::path share();

    enum class IfBlocked : bool { discard, keep };
    /// If the target cannot be replaced, `keep` leaves the draft beside it, and the Failure says where.
    void replace_target(IfBlocked if_blocked = IfBlocked::discard);

private:
    void finish_writing();
    std::filesystem::path keep_beside_target();

    std::filesystem::path target_;
    std::filesystem::path name_;  ///< This is empty while it has none that would have to be removed.
    int descriptor_;
};

}  // namespace starwake::platform
