#pragma once

#include <cstddef>
#include <cstdint>

#include <starwake/pattern/number.hpp>

namespace starwake::pattern {

/// One step of an expression, in postfix order.
struct Term {
    enum class Kind : std::uint8_t {
        constant,
        rank,
        random,
        parameter,  ///< Number `index`, from 0.
        local,      ///< The value pushed in place `index` of the running action's pushes and loops.
        round,      ///< Of the loop in that place, from 0.
        rounds,     ///< How many that loop has.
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
        less,  ///< 1 or 0.
    };
    Kind kind = Kind::constant;
    std::uint32_t index = 0;
    Number value{};
};

/// A run of Program::terms; one of no terms is `constant`.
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

/// The result of a term that has operands; one that has only `a` ignores `b`.
Number apply(Term::Kind kind, Number a, Number b);

}  // namespace starwake::pattern
