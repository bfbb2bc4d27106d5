#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <starwake/pattern/number.hpp>

namespace starwake::pattern {

/// Holds one step of an expression, in postfix order.
struct Term {
    enum class Kind : std::uint8_t {
        constant,
        rank,         ///< Reads the rank with what the players have earned.
        capped_rank,  ///< This is the same, but stops at 1.
        base_rank,    ///< This leaves out what the players have earned.
        difficulty,   ///< Gives 1 if the difficulty's bit is set in `index`, and otherwise 0.
        random,
        parameter,  ///< Reads parameter `index`, counted from 0.
        local,      ///< Reads entry `index` of the running action's pushes and loops.
        round,      ///< Reads the round, from 0, of the loop at that entry.
        rounds,     ///< Reads how many rounds that loop has.
        name,       ///< Reads the variable or fact whose NameKey is `index`.
        negate,
        sine,
        cosine,
        absolute,
        floor,
        add,
        subtract,
        multiply,
        divide,
        remainder,
        least,
        greatest,
        less,  ///< Gives 1 or 0.
    };
    Kind kind = Kind::constant;
    std::uint32_t index = 0;
    Number value{};
};

/// An expression is a run of Program::terms. With no terms, its value is `constant`.
struct Expression {
    std::uint32_t first = 0;
    std::uint32_t size = 0;
    Number constant{};
};

/// No expression holds more values than this at once.
inline constexpr std::size_t most_operands = 256;

constexpr int operand_count(Term::Kind kind) {
    if (kind < Term::Kind::negate) return 0;
    return kind < Term::Kind::add ? 1 : 2;
}

/// Gives the result of a term that has operands; one that has only `a` ignores `b`.
Number apply(Term::Kind kind, Number a, Number b);

/// Works out terms in postfix order. `operand(term)` gives the value of each term that has no operands.
template <typename Operand>
Number evaluate_terms(std::span<const Term> terms, Operand operand) {
    // These are bits rather than Numbers, which would all be cleared on every call.
    std::array<std::uint64_t, most_operands> below;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::size_t depth = 0;
    Number top;
    for (const Term& term : terms) {
        switch (operand_count(term.kind)) {
            case 0:
                below[depth++] = top.bits();
                top = operand(term);
                break;
            case 1:
                top = apply(term.kind, top, {});
                break;
            default:
                top = apply(term.kind, Number::from_bits(below[--depth]), top);
        }
    }
    return top;
}

}  // namespace starwake::pattern
