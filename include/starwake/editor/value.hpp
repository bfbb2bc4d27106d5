#pragma once
// This file holds what a definition says, as a plain tree.

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace starwake::editor {

/// A PathStep is a table's key or a list's index. Keys are kept in lower case, since the loader ignores case.
class PathStep {
public:
    PathStep(std::string_view key);
    PathStep(const std::string& key) : PathStep{std::string_view{key}} {}
    PathStep(const char* key) : PathStep{std::string_view{key}} {}
    template <std::integral Index>
    PathStep(Index index) : index_{static_cast<std::size_t>(index)} {}

    bool is_key() const { return index_ == no_index; }
    const std::string& key() const { return key_; }
    std::size_t index() const { return index_; }

    friend bool operator==(const PathStep&, const PathStep&) = default;
    friend bool operator<(const PathStep& a, const PathStep& b) {
        return a.index_ != b.index_ ? a.index_ < b.index_ : a.key_ < b.key_;
    }

private:
    static constexpr std::size_t no_index = ~std::size_t{0};

    std::string key_;
    std::size_t index_ = no_index;
};

/// A KeyPath leads to a value, as in `{"wave", 3, "x"}`. The empty one leads to the whole file.
using KeyPath = std::vector<PathStep>;

KeyPath operator/(KeyPath path, PathStep step);
bool starts_with(const KeyPath& path, const KeyPath& prefix);
/// Returns text such as `wave[3].x`.
std::string to_string(const KeyPath& path);

class Value {
public:
    enum class Type : std::uint8_t { boolean, integer, real, text, list, table };

    /// Makes an empty table.
    Value() = default;
    Value(bool value) : type_{Type::boolean}, scalar_{value} {}
    template <std::integral Integer>
    Value(Integer value) : type_{Type::integer}, scalar_{static_cast<std::int64_t>(value)} {}
    Value(double value) : type_{Type::real}, scalar_{value} {}
    Value(std::string text) : type_{Type::text}, scalar_{std::move(text)} {}
    Value(std::string_view text) : Value{std::string{text}} {}
    Value(const char* text) : Value{std::string{text}} {}

    static Value list(std::vector<Value> items = {});
    static Value table(std::vector<std::pair<std::string, Value>> entries = {});

    Type type() const { return type_; }
    bool is_number() const { return type_ == Type::integer || type_ == Type::real; }
    bool is_text() const { return type_ == Type::text; }
    bool is_list() const { return type_ == Type::list; }
    bool is_table() const { return type_ == Type::table; }

    // A value of another type gives the fallback. Integers and reals stand for each other.
    bool boolean(bool fallback = false) const;
    double number(double fallback = 0) const;
    std::int64_t integer(std::int64_t fallback = 0) const;
    std::string_view text(std::string_view fallback = {}) const;

    /// Returns a list's items or a table's values, in the file's order.
    const std::vector<Value>& items() const { return items_; }
    /// Returns a table's keys in lower case, one for each of items().
    const std::vector<std::string>& keys() const { return keys_; }

    // These return null if there is no such value.
    const Value* child(const PathStep& step) const;
    const Value* find(const KeyPath& path) const;

    // These do to the tree what TomlText's functions of the same names do to text.
    void set(const KeyPath& path, Value value);
    void erase(const KeyPath& path);
    void insert(const KeyPath& list, std::size_t index, Value value);

    /// The order of keys does not count, and 2 equals 2.0.
    friend bool operator==(const Value& a, const Value& b);

private:
    std::size_t position(const PathStep& step) const;
    Value& reach(const KeyPath& path);
    void make_list();

    Type type_ = Type::table;
    std::variant<bool, std::int64_t, double, std::string> scalar_;
    std::vector<std::string> keys_;
    std::vector<Value> items_;
};

/// Returns the value as TOML on one line. A real keeps 7 digits, of which 2 to 6 follow the point, and no
/// needless zeros. A date counts as text.
std::string to_toml(const Value& value);
/// Reads one value, such as a FieldInfo's default or example. Throws UserError if it is not TOML.
Value parse_value(std::string_view toml);

}  // namespace starwake::editor
