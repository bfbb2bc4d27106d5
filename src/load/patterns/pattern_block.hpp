#pragma once

#include <map>
#include <vector>

#include <starwake/pattern/program.hpp>

#include "pattern_formula.hpp"

namespace starwake::load {

/// A program while it is being written.
class ProgramDraft {
public:
    /// The same name, in any letter case, is one style.
    pattern::StyleIndex style(std::string_view name, int line, bool required);

    pattern::Program program;
    int tables = 0;  ///< A TOML pattern has compiled this many tables so far.

private:
    std::map<std::string, pattern::StyleIndex> styles_;
};

/// One action's instructions. Any number of blocks may be open at once; each joins the program when it is
/// done.
class CodeBlock {
public:
    explicit CodeBlock(ProgramDraft& draft) : program_{draft.program} {}

    /// The result is valid until the next instruction is added.
    pattern::Instruction& add(pattern::Op op, const Formula& value = {},
                              pattern::Basis basis = pattern::Basis::unset);

    /// Returns the index of the next instruction, as the target of an `again` or a `skip`.
    std::uint32_t here() const { return static_cast<std::uint32_t>(code_.size()); }

    /// Makes the `skip` at this index lead here.
    void land(std::uint32_t skip) { code_[skip].target = here(); }

    /// Adds the block to the program. Returns its address, or 0 if it is empty.
    std::uint32_t finish();

private:
    pattern::Program& program_;
    std::vector<pattern::Instruction> code_;
};

}  // namespace starwake::load
