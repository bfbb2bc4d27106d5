#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <starwake/editor/value.hpp>

namespace starwake::editor {

struct SyntaxFault {
    int line = 1;
    std::string message;
};

namespace document {
struct TomlLayout;
class Splicer;
}  // namespace document

/// A TomlText is a TOML file that is edited by splicing: only the bytes of what is edited change.
///
/// An edit that cannot be made throws UserError and changes nothing, as does any edit of a text with a fault.
/// An edit that changes the text ends the life of every pointer into root().
class TomlText {
public:
    explicit TomlText(std::string text = {});
    TomlText(TomlText&&) noexcept;
    TomlText& operator=(TomlText&&) noexcept;
    ~TomlText();

    const std::string& text() const { return text_; }
    const std::optional<SyntaxFault>& fault() const { return fault_; }
    /// It is an empty table if there is a fault.
    const Value& root() const { return root_; }
    const Value* get(const KeyPath& path) const { return root_.find(path); }

    /// Returns the line, from 1, of the value; or, if it is missing, of the nearest one that would hold it.
    int line_of(const KeyPath& path) const;
    /// Returns the path of the first value that starts on this line, or else of the deepest that runs through
    /// it.
    KeyPath path_at(int line) const;

    /// Makes missing keys and parents; an index just past a list's end adds an item. In a list or table, only
    /// what differs is written. An index into a lone value first makes that a list of one, which is how the
    /// loader reads it; so does insert().
    void set(const KeyPath& path, const Value& value);
    /// Does nothing if there is no such value. A parent with no text of its own, such as the list that
    /// `[[wave]]` blocks make, goes with its last member.
    void erase(const KeyPath& path);
    /// Puts the value before item `index`, or at the end if that is past it. Makes the list if it is missing.
    void insert(const KeyPath& list, std::size_t index, const Value& value);
    /// Puts a copy of a list's item just after it.
    void duplicate(const KeyPath& item);
    /// Moves a list's item, with its comments, so that its index is `to`.
    void move(const KeyPath& item, std::size_t to);

private:
    template <typename Edit>
    void all_or_nothing(const Edit& edit);
    document::Splicer splicer() const;
    void parse(std::string text);
    void take(std::string text);
    void change(const KeyPath& path, const Value& value);
    void change_members(const KeyPath& path, const Value& value);
    void replace(const KeyPath& path, const Value& value);
    void replace_scalar(const KeyPath& path, const Value& value);
    void add(const KeyPath& path, const Value& value);
    void add_item(const KeyPath& list, std::size_t index, const Value& value);
    void remove(const KeyPath& path);
    void make_list(const KeyPath& path);
    /// Throws UserError unless the path leads to an item of a list.
    const Value& list_of(const KeyPath& item) const;

    std::string text_;
    std::optional<SyntaxFault> fault_;
    Value root_;
    std::unique_ptr<document::TomlLayout> layout_;
};

}  // namespace starwake::editor
