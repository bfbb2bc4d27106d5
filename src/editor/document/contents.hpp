#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include <starwake/editor/document.hpp>

namespace starwake::editor::document {

using SharedBytes = std::shared_ptr<const std::string>;

/// This is one of the mod's files at one time, or its absence. Copies are cheap, and what they share never
/// changes.
struct Contents {
    std::string name;  ///< This is its path within the mod. It is empty if the mod has no such file.
    SharedBytes bytes;
    std::shared_ptr<const WallImage> painted;  ///< If there is one, it stands in place of the bytes.
    std::filesystem::path copy;  ///< A picture or sound can be read here, whether it is saved or not.

    bool exists() const { return !name.empty(); }
};

inline SharedBytes share(std::string bytes) {
    return std::make_shared<const std::string>(std::move(bytes));
}

inline bool same_bytes(const SharedBytes& a, const SharedBytes& b) {
    return a == b || (a && b && *a == *b);
}

inline bool operator==(const Contents& a, const Contents& b) {
    if (a.name != b.name || !same_bytes(a.bytes, b.bytes)) return false;
    return a.painted == b.painted ||
           (a.painted && b.painted && same_bytes(a.painted->source(), b.painted->source()) &&
            a.painted->pixels() == b.painted->pixels());
}

using ContentsByFile = std::map<FileId, Contents>;

}  // namespace starwake::editor::document
