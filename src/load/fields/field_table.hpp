#pragma once
// A field table declares each key of a TOML table once, and both reads and describes it:
//
//     static const Fields<PickupDef> fields{"pickup", {
//         {"speed", &PickupDef::speed, as::number(units::speed), "It falls at this speed."},
//     }};
//     fields.read(table, pickup, context);
//
// A key's default is its member's initial value. A key that has no member of a definition gets one in a
// struct that derives from the definition, as `both_sides` does in GunEntry.

#include <functional>
#include <initializer_list>

#include <starwake/load/fields.hpp>

#include "toml/toml_table.hpp"

namespace starwake::load {

class LoadContext;

/// Joins one way of writing a value to the C++ type that holds it. codecs.hpp has the usual ones.
template <typename Value>
struct Codec {
    ValueType type;
    /// Returns false after reporting a fault. The target then still holds a value that is in range.
    std::function<bool(const TomlValue&, Value&, LoadContext&)> read;
    /// Writes a default as TOML. A codec whose defaults are always "none" has no such function.
    std::function<std::string(const Value&)> write;
};

/// What happens when a key is left out, where the member's initial value does not say it.
struct IfMissing {
    std::string_view note;
    std::string_view example;
};

/// The reader's own code works this default out.
constexpr IfMissing by_default(std::string_view note) {
    return {.note = note};
}

/// Leaving the key out is a fault, whose message shows the example.
constexpr IfMissing required(std::string_view example) {
    return {.example = example};
}

FieldInfo make_field(std::string_view key, const ValueType& type, std::string_view help, IfMissing if_missing,
                     std::string default_value = {});

/// Makes the key a known one, and reports it if it is required and missing.
std::optional<TomlValue> find_field(const TomlTable& table, const FieldInfo& field);

/// Reports each of the group's own keys that the table has, as `"key" reason`.
void refuse_fields(const TomlTable& table, const TableInfo& group, std::string_view reason);

/// A row of a field table. Tables are made once, so their constructors are marked cold, which keeps the
/// optimiser from spending long on them.
template <typename Target>
struct Field {
    /// The key is read into a member.
    template <typename Value, typename Owner>
    [[gnu::cold, gnu::noinline]] Field(std::string_view key, Value Owner::*member, const Codec<Value>& codec,
                                       std::string_view help, IfMissing if_missing = {})
        : info{make_field(key, codec.type, help, if_missing,
                          codec.write ? codec.write(initial().*member) : "")},
          read{[member, read_value = codec.read](const TomlValue& value, Target& target,
                                                 LoadContext& context) {
              return read_value(value, target.*member, context);
          }} {}

    /// The key holds a table of further members of the same struct.
    [[gnu::cold, gnu::noinline]] Field(std::string_view key, const Codec<Target>& codec,
                                       std::string_view help)
        : info{make_field(key, codec.type, help, {})}, read{codec.read} {}

    /// The reader's own code reads the key, because its meaning depends on other keys.
    [[gnu::cold, gnu::noinline]] Field(std::string_view key, const ValueType& type, std::string_view help,
                                       IfMissing if_missing = {})
        : info{make_field(key, type, help, if_missing)} {}

    FieldInfo info;
    std::function<bool(const TomlValue&, Target&, LoadContext&)> read;

private:
    static const Target& initial() {
        static const Target target{};
        return target;
    }
};

template <typename Target>
class Fields : public TableInfo {
public:
    /// Runs once the keys are read, for the checks and defaults that involve several of them.
    using Finish = void (*)(const TomlTable&, Target&, LoadContext&);

    /// `included` only describes: those groups are read by their own readers.
    [[gnu::cold,
      gnu::noinline]] Fields(std::string_view table_name, std::initializer_list<Field<Target>> rows,
                             std::initializer_list<const TableInfo*> included = {}, Finish finish = nullptr)
        : TableInfo{table_name, {}, included}, finish_{finish} {
        for (const Field<Target>& row : rows) {
            fields.push_back(row.info);
            readers_.push_back(row.read);
        }
    }

    /// Reads every key, whatever faults it meets. A member whose key is missing keeps its value.
    void read(const TomlTable& table, Target& target, LoadContext& context) const {
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const std::optional<TomlValue> value = find_field(table, fields[i]);
            if (value && readers_[i]) readers_[i](*value, target, context);
        }
        if (finish_ != nullptr) finish_(table, target, context);
    }

    Target read(const TomlTable& table, LoadContext& context) const {
        Target target{};
        read(table, target, context);
        return target;
    }

private:
    std::vector<decltype(Field<Target>::read)> readers_;
    Finish finish_;
};

}  // namespace starwake::load
