#pragma once

#include <filesystem>
#include <memory>
#include <vector>

namespace starwake::platform {

/// Hears from the system of changes to some files, and in some folders at any depth, at no cost while
/// there are none. It is a hint only: it is deaf to changes made through a link, or from another machine.
class DirectoryNotifier {
public:
    explicit DirectoryNotifier(std::vector<std::filesystem::path> folders);
    ~DirectoryNotifier();

    /// Returns whether anything may have changed since the last call. It is always true where the system will
    /// not say.
    bool changed();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starwake::platform
