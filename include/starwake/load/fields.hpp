#pragma once
// A plain description of every key that a mod's files may have. It comes from the tables that the loader
// reads with, and the JSON Schemas and the reference's tables are made from it.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/load/files.hpp>

namespace starwake::load {

/// Both ends are included.
struct Bounds {
    double low = 0;
    double high = 0;
};

/// What a number in a file measures, and how far it may go.
struct Unit {
    Bounds range;
    std::string_view name;  ///< It is empty for a plain count or fraction.
};

struct TableInfo;

/// How a value is written. From the inside out: a base value, which may differ by difficulty, is grouped by
/// `shape`, and such groups may make a list. The shape `named` is a table whose keys are the user's own.
struct ValueType {
    enum class Base : std::uint8_t { boolean, whole, number, formula, text, choice, colour, id, table };
    enum class Shape : std::uint8_t { one, two, one_or_two, four, named };

    Base base = Base::boolean;
    Unit unit;
    std::vector<std::string_view> words;  ///< A choice is one of these, and a formula may be.
    Kind refers_to = Kind::settings;      ///< An ID names a file of this kind.
    const TableInfo* table = nullptr;

    bool translated = false;  ///< Players read this text, in their own language.
    bool by_difficulty = false;
    Shape shape = Shape::one;
    std::string_view layout;     ///< This names the parts of a shape, as in "[x, y]".
    std::size_t most_items = 0;  ///< It is 0 unless the value is a list.
};

struct FieldInfo {
    std::string_view key;
    ValueType type;
    std::string_view help;
    std::string default_value;      ///< This is TOML, or empty if no one value is the default.
    std::string_view default_note;  ///< This says in words what holds instead, as in "the ID".
    std::string_view example;       ///< Only a key that must be given has one.

    bool is_required() const { return !example.empty(); }
};

/// A group of keys. Every TableInfo lasts as long as the program.
struct TableInfo {
    std::string_view name;  ///< No two have the same name.
    std::vector<FieldInfo> fields;
    std::vector<const TableInfo*> includes;  ///< The keys of these groups stand in the same TOML table.
};

struct FileFormat {
    std::string_view name;   ///< This is the KIND of `starwake schema`.
    std::string_view files;  ///< This glob finds such files from a mod's folder.
    const TableInfo* root;
};

std::span<const FileFormat> file_formats();

/// Returns the table's own fields and then those that it includes. Of two with one key, the first is kept.
std::vector<const FieldInfo*> all_fields(const TableInfo& table);

/// These return Markdown, such as "0 to 64 px/tick" and "`12`".
std::string describe_type(const ValueType& type);
std::string describe_default(const FieldInfo& field);

}  // namespace starwake::load
