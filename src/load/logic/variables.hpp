#pragma once
// Reads variables and the expressions that name them. A file may name a variable of another, so names are
// only noted as they are read, and checked once every file has been.

#include "fields/codecs.hpp"

namespace starwake::load {

namespace as {

/// Reads a number, which is held to the range, or an expression in quotes.
Codec<Expression> expression(Unit unit = units::between(-limits::variable_size, limits::variable_size));
/// Reads a table of names and their first values.
Codec<std::vector<VariableDef>> variables();
/// Reads a table of variables and expressions.
Codec<std::vector<Assignment>> assignments();

}  // namespace as

/// Reports each name that a stage, or a monster in that stage, uses and cannot see.
void check_variables(const LoadContext& context);

}  // namespace starwake::load
