#pragma once

#include <optional>
#include <string>
#include <vector>

#include "toml_layout.hpp"

namespace starwake::editor::document {

/// A Splicer works out the text that one edit of a file's structure gives, in the style of what is around it.
/// Its caller has checked that the paths suit the edit.
class Splicer {
public:
    Splicer(std::string_view text, const TomlLayout& layout);

    std::string replace(const TomlItem& item, const Value& value) const;
    std::string add_key(const KeyPath& table, const std::string& key, const Value& value) const;
    /// A list of blocks takes only a table.
    std::string insert(const KeyPath& list, std::size_t index, const Value& value) const;
    /// Of dotted keys in an inline table, it takes out only the first.
    std::string erase(const KeyPath& path) const;
    std::string duplicate(const KeyPath& item) const;
    std::string move(const KeyPath& item, std::size_t to) const;
    /// Makes the value a list of one. Returns nothing if brackets alone cannot do that.
    std::optional<std::string> bracket(const KeyPath& path) const;

private:
    struct Splice {
        ByteRange range;
        std::string text;
    };
    using Items = std::vector<const TomlItem*>;

    /// The ranges do not overlap.
    std::string spliced(std::vector<Splice> splices) const;
    std::string inserted(std::size_t at, std::string text) const;
    std::string copy(ByteRange range) const { return text_.substr(range.begin, range.end - range.begin); }

    std::size_t line_start(std::size_t at) const;
    std::size_t next_line(std::size_t at) const { return text_.find('\n', at) + 1; }
    std::string line_ending(std::size_t at) const;
    std::string indent(const TomlItem& item) const;
    bool is_blank_line(std::size_t start) const;
    ByteRange lines(const TomlItem& item) const {
        return {line_start(item.begin), next_line(item.value.end)};
    }
    ByteRange lines_with_comments(const TomlItem& item) const;
    std::optional<std::size_t> comma_after(const TomlItem& item) const;
    bool has_lines_to_itself(const TomlItem& item) const;

    const TomlItem* parent(const TomlItem& item) const;
    bool is_inline(const TomlItem& item) const;
    Items members(const TomlItem* holder) const;
    /// Returns the items at or under the path that no other such item holds.
    Items outermost(const KeyPath& path) const;
    std::string written_name(const TomlItem& item, std::size_t steps) const;

    bool suits_blocks(const KeyPath& table, const Value& value) const;
    bool nests_blocks() const;
    std::string value_text(const Value& value, const std::string& margin, const std::string& eol) const;
    std::string block_text(const std::string& name, bool in_list, const Value& table,
                           const std::string& eol) const;
    std::string blocks_text(const std::string& name, const Value& value, const std::string& eol) const;
    std::string add_blocks_at(std::size_t at, const std::string& blocks) const;
    std::string add_line(const TomlItem* block, const std::string& key, const Value& value) const;
    std::string add_after(const TomlItem& pair, const std::string& key, const Value& value) const;
    std::string add_member(const TomlItem& holder, std::size_t index, const std::string& text) const;
    std::string erase_member(const TomlItem& item) const;

    std::string text_;  ///< This ends with a line ending, unless it is empty.
    const TomlLayout& layout_;
    std::size_t start_ = 0;  ///< This lies after any byte order mark.
    bool lacks_last_ending_ = false;
};

}  // namespace starwake::editor::document
