#include "pattern_block.hpp"

#include <starwake/load/suggest.hpp>

namespace starwake::load {

pattern::StyleIndex ProgramDraft::style(std::string_view name, int line, bool required) {
    const auto [entry, added] =
        styles_.try_emplace(lowercase(name), static_cast<pattern::StyleIndex>(program.styles.size()));
    if (added) program.styles.push_back({entry->first, line, required});
    return entry->second;
}

pattern::Instruction& CodeBlock::add(pattern::Op op, const Formula& value, pattern::Basis basis) {
    pattern::Instruction instruction{.op = op, .basis = basis};
    if (value.constant()) {
        instruction.value.constant = value.only_term()->value;
    } else {
        instruction.value.first = static_cast<std::uint32_t>(program_.terms.size());
        value.append_to(program_.terms);
        instruction.value.size = static_cast<std::uint32_t>(program_.terms.size()) - instruction.value.first;
    }
    return code_.emplace_back(instruction);
}

std::uint32_t CodeBlock::finish() {
    if (code_.empty()) return 0;
    add(pattern::Op::end);
    const auto address = static_cast<std::uint32_t>(program_.code.size());
    for (pattern::Instruction instruction : code_) {
        if (instruction.op == pattern::Op::again || instruction.op == pattern::Op::skip)
            instruction.target += address;
        program_.code.push_back(instruction);
    }
    return address;
}

}  // namespace starwake::load
