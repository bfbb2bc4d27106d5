#pragma once
// Typed, checked access to a TOML file. A conversion that meets a fault reports it and returns nothing, so a
// reader runs straight through and the user sees every fault. Keys are asked for in lower case, and a key
// that nobody asks for is reported as unknown.

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/load/diagnostics.hpp>
#include <starwake/load/fields.hpp>
#include <starwake/math/floating.hpp>

#include <starwake/load/toml_node.hpp>

namespace starwake::load {

class TomlFile;
class TomlTable;

/// A value of any type. Its conversions return nothing after reporting a fault.
class TomlValue {
public:
    TomlValue(TomlFile& file, TomlNode& node) : file_{&file}, node_{&node} {}

    bool is_table() const { return node_->kind == TomlNode::Kind::table; }
    bool is_array() const { return node_->kind == TomlNode::Kind::array; }
    bool is_text() const { return node_->kind == TomlNode::Kind::text; }

    const std::string& key() const { return node_->key; }
    int line() const { return node_->line; }

    /// Returns this number, or those directly in this table or list. It reports nothing.
    std::vector<double> plain_numbers() const;

    std::optional<double> number(Bounds range) const;
    std::optional<std::int32_t> integer(Bounds range) const;
    std::optional<Fixed> fixed(Bounds range) const;
    std::optional<Vec2> vec2(Bounds range) const;
    std::optional<bool> boolean() const;
    std::optional<std::string> text(std::size_t most_bytes = SIZE_MAX) const;
    /// Returns the index in `words` of this text, in any letter case.
    std::optional<std::size_t> choice(std::span<const std::string_view> words) const;
    std::optional<TomlTable> table() const;
    /// Anything but an array is a list of one. A list of more than `most` is reported, and reads as empty.
    std::vector<TomlValue> items(std::size_t most = SIZE_MAX) const;
    /// Returns the two values of `[a, b]`, or one value twice.
    std::optional<std::array<TomlValue, 2>> one_or_two() const;

    /// Reports on this value's line.
    void error(std::string_view message) const;

private:
    bool expect(TomlNode::Kind kind, std::string_view wanted) const;

    TomlFile* file_;
    TomlNode* node_;
};

/// A light handle to a table. It is valid as long as its file is.
class TomlTable {
public:
    TomlTable(TomlFile& file, TomlNode& node);

    /// Asking for a key makes it a known one. The key must outlive the file.
    std::optional<TomlValue> find(std::string_view key) const;
    bool has(std::string_view key) const { return find(key).has_value(); }

    bool boolean(std::string_view key, bool fallback) const;
    /// Reads `[[key]]`, or a single `[key]`.
    std::vector<TomlTable> tables(std::string_view key, std::size_t most = SIZE_MAX) const;

    /// Returns every value, in the order of the file, for a table whose keys are the user's own names.
    std::vector<TomlValue> entries() const;

    /// Reports each of the keys that is present, as `"key" reason`.
    void refuse(std::initializer_list<std::string_view> keys, std::string_view reason) const;
    /// Leaves its keys unread, without their being reported as unknown.
    void pass_over() const { node_->opened = false; }

    int line() const { return node_->line; }
    /// Returns the key's line, or the table's if it is missing.
    int line(std::string_view key) const;
    const std::string& path() const;

    /// Reports on line(key).
    void error(std::string_view key, std::string_view message) const;
    void warning(std::string_view key, std::string_view message) const;

private:
    TomlFile* file_;
    TomlNode* node_;
};

class TomlFile {
public:
    /// A file that cannot be parsed is reported, and reads as an empty one.
    TomlFile(std::string_view text, std::string_view path, Diagnostics& diagnostics);
    TomlFile(const TomlFile&) = delete;
    TomlFile& operator=(const TomlFile&) = delete;

    bool parsed() const { return parsed_; }
    TomlTable root() { return {*this, root_}; }
    const std::string& path() const { return path_; }
    Diagnostics& diagnostics() const { return diagnostics_; }

    /// Call it last: reports the keys that nobody asked for, in every table that was read.
    void report_unknown_keys() const { report_unknown_keys(root_); }

private:
    void report_unknown_keys(const TomlNode& node) const;

    std::string path_;
    Diagnostics& diagnostics_;
    TomlNode root_;
    bool parsed_ = false;
};

}  // namespace starwake::load
