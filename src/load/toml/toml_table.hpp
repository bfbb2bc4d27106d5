#pragma once
// Typed, checked access to a TOML file. A getter that meets a fault reports it and returns the fallback, so a
// reader runs straight through and the user sees every fault. Keys are asked for with literals, in lower
// case.
//
//     TomlFile file{text, path, diagnostics};
//     const TomlTable root = file.root();
//     monster.health = root.integer("health", 1, {1, 1'000'000});
//     file.report_unknown_keys();

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/load/diagnostics.hpp>
#include <starwake/math/vec2.hpp>

#include "toml_node.hpp"

namespace starwake::load {

/// Both ends are included.
struct Bounds {
    double low = -4096;
    double high = 4096;
};

/// Rounded to nearest. The value fits: it has passed a Bounds.
Fixed to_fixed(double value);

class TomlFile;
class TomlTable;

/// A value of any type, for keys that take several. Its conversions are empty after reporting a fault.
class TomlValue {
public:
    TomlValue(TomlFile& file, TomlNode& node) : file_{&file}, node_{&node} {}

    bool is_table() const { return node_->kind == TomlNode::Kind::table; }
    bool is_array() const { return node_->kind == TomlNode::Kind::array; }
    bool is_text() const { return node_->kind == TomlNode::Kind::text; }

    const std::string& key() const { return node_->key; }
    int line() const { return node_->line; }

    std::optional<double> number(Bounds range) const;
    std::optional<std::int32_t> integer(Bounds range) const;
    std::optional<Fixed> fixed(Bounds range) const;
    std::optional<Vec2> vec2(Bounds range) const;  ///< From `[x, y]`.
    std::optional<bool> boolean() const;
    std::optional<std::string> text() const;
    /// The place in `words` of this text, in any letter case.
    std::optional<std::size_t> choice(std::span<const std::string_view> words) const;
    std::optional<TomlTable> table() const;
    /// An array's items; anything else is a list of one.
    std::vector<TomlValue> items() const;

    /// Reports on this value's line.
    void error(std::string_view message) const;

private:
    bool expect(TomlNode::Kind kind, std::string_view wanted) const;

    TomlFile* file_;
    TomlNode* node_;
};

/// A light handle, valid as long as its file.
class TomlTable {
public:
    TomlTable(TomlFile& file, TomlNode& node);

    /// Like every getter, makes the key a known one.
    std::optional<TomlValue> find(std::string_view key) const;
    bool has(std::string_view key) const { return find(key).has_value(); }

    double number(std::string_view key, double fallback, Bounds range) const;
    std::int32_t integer(std::string_view key, std::int32_t fallback, Bounds range) const;
    Fixed fixed(std::string_view key, Fixed fallback, Bounds range) const;
    Vec2 vec2(std::string_view key, Vec2 fallback, Bounds range) const;
    bool boolean(std::string_view key, bool fallback) const;

    /// `words` are in the order of the enumerators.
    template <class Enum>
    Enum choice(std::string_view key, Enum fallback, std::initializer_list<std::string_view> words) const {
        const std::optional<TomlValue> value = find(key);
        const std::optional<std::size_t> index = value ? value->choice(words) : std::nullopt;
        return index ? static_cast<Enum>(*index) : fallback;
    }

    std::optional<TomlTable> table(std::string_view key) const;
    /// From `[[key]]`, or from a single `[key]`.
    std::vector<TomlTable> tables(std::string_view key) const;
    /// Leaves its keys unread, without their being reported as unknown.
    void pass_over() const { node_->opened = false; }

    int line() const { return node_->line; }
    /// The key's line, or the table's if it is missing.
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
