#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/load/diagnostics.hpp>

namespace starwake::load {

/// An element of a BulletML file. Only those that may stand in it are among its children.
struct BulletmlElement {
    std::string name;  ///< It is spelt as BulletML spells it.
    std::string label;
    std::string type;  ///< It is in lower case.
    std::string text;
    int line = 1;
    std::vector<BulletmlElement> children;

    /// Returns the first child of this name, or null.
    const BulletmlElement* child(std::string_view wanted) const;
};

/// Returns the `bulletml` element without whatever was reported as misplaced, or nothing for unreadable XML.
std::optional<BulletmlElement> parse_bulletml(std::string_view text, std::string_view path,
                                              Diagnostics& diagnostics);

}  // namespace starwake::load
