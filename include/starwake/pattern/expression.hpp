#pragma once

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
        round,      ///< Of the loop `index` levels out, from 0.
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

}  // namespace starwake::pattern
