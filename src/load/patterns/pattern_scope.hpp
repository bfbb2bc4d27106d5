#pragma once
// The variables, loops and pushed values of a TOML pattern while one of its blocks is compiled.

#include <map>
#include <string>
#include <vector>

#include "pattern_block.hpp"
#include "pattern_keys.hpp"

namespace starwake::load {

/// A block of code, and the values of the block that fired it which it turned out to need.
struct FormBlock {
    explicit FormBlock(ProgramDraft& program) : draft{program}, code{program} {}

    ProgramDraft& draft;
    CodeBlock code;
    std::uint32_t words = 0;  ///< This many are on the stack at this point.
    std::vector<std::string> captured;
};

/// Gives 1 on these difficulties, and 0 on the others.
Formula on_difficulties(const ByDifficulty<bool>& present);

/// Whatever a scope opens is closed by close(), last first.
class FormScope {
public:
    /// `outer` may be in the block that fires this one; its variables then arrive as parameters.
    explicit FormScope(FormBlock& block, const FormScope* outer = nullptr) : block_{block}, outer_{outer} {}

    FormBlock& block() const { return block_; }
    CodeBlock& code() const { return block_.code; }

    /// Counts a table that is about to be compiled. Returns false when there have been too many.
    bool admit(const TomlTable& table) const;

    void define(const std::string& name, Formula value) { variables_[name] = std::move(value); }
    std::optional<Formula> find(const std::string& name) const;

    /// Reads a number, an expression in quotes or a table of difficulties. Only a number is held to the
    /// range. The table of a `steady` value does not follow the rank that players earn.
    Formula read(const TomlValue& value, Bounds range, bool steady = false) const;
    Formula read(const TomlTable& table, const PatternKey& key, const Formula& fallback) const;
    Formula read(const TomlTable& table, const PatternKey& key) const {
        return read(table, key, key.fallback);
    }

    struct Loop {
        Formula round, rounds;
    };

    /// Repeats what follows, and skips it if `times` is under 1.
    Loop loop(const Formula& times);
    /// Runs what follows only if `condition` is at least 1.
    void only_if(const Formula& condition);
    /// Works a value out once, here, for any number of uses.
    Formula keep(const Formula& value);
    /// Pushes the value even if it is a constant.
    void push(const Formula& value);
    void wait(const Formula& ticks) const;
    void close();

private:
    struct Opened {
        pattern::Op op;
        std::uint32_t address;
    };

    std::string describe_variables() const;
    Formula read_one(const TomlValue& value, Bounds range) const;

    FormBlock& block_;
    const FormScope* outer_;
    std::map<std::string, Formula> variables_;
    std::vector<Opened> opened_;
};

}  // namespace starwake::load
