#pragma once
// This file says where things are in a TOML text. toml++ gives no place for a comma, for the end of a block
// or for a key that is written again, so text that it has accepted is scanned once more for them.

#include <string>
#include <string_view>
#include <vector>

#include <starwake/editor/value.hpp>
#include <starwake/load/toml_node.hpp>

namespace starwake::editor::document {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

struct ByteRange {
    std::size_t begin = 0, end = 0;
};

struct WrittenKey {
    ByteRange range;
    std::size_t step = 0;  ///< This is its index in the item's path.
};

struct TomlItem {
    enum class Form : std::uint8_t {
        block,    ///< This is a `[header]` or `[[header]]` with the pairs under it.
        pair,     ///< This is `key = value`, in a block or an inline table.
        element,  ///< This is a value in square brackets.
    };
    static constexpr std::size_t no_parent = ~std::size_t{0};

    Form form = Form::pair;
    KeyPath path;
    std::size_t parent = no_parent;  ///< This is the index of the item whose text holds this one.
    std::vector<WrittenKey> keys;
    std::size_t previous_end = 0;  ///< Only blanks and comments lie between here and `begin`.
    std::size_t begin = 0;
    ByteRange value;  ///< That of a block runs from the end of its header to the end of its last pair.
};

struct TomlLayout {
    std::vector<TomlItem> items;  ///< These are in the order in which they begin.

    /// Returns null for what has no text of its own: the root, a list of blocks, or a table that keys imply.
    const TomlItem* find(const KeyPath& path) const;
    /// Takes account of a value whose text has changed in length.
    void move_end(const TomlItem& scalar, std::size_t end);
};

/// `tree` was parsed from the text. Fills `root` with its values in the order in which they are written.
TomlLayout scan_toml(std::string_view text, const load::TomlNode& tree, Value& root);

/// Returns the first place from `at` that is not in a blank, a line ending or a comment.
std::size_t skip_trivia(std::string_view text, std::size_t at);

constexpr bool is_bare_key_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

/// Returns the key with quotes if it needs them.
std::string toml_key(std::string_view key);

inline KeyPath parent_of(KeyPath path) {
    path.pop_back();
    return path;
}

}  // namespace starwake::editor::document
