#include <array>
#include <span>

#include "coroutine.hpp"

namespace starwake::pattern {
namespace {

std::uint64_t local_word(Coroutine& coroutine, std::uint32_t index) {
    const std::uint32_t first =
        coroutine.first_parameter + coroutine.parameter_count + (has_flag(coroutine, was_called) ? 1 : 0);
    return word_at(coroutine.stack, first + index);
}

Number operand(const Term& term, Coroutine& coroutine, Context& context) {
    switch (term.kind) {
        case Term::Kind::rank:
            return context.rank + context.earned_rank;
        case Term::Kind::capped_rank:
            return apply(Term::Kind::least, context.rank + context.earned_rank, Number::scaled(1));
        case Term::Kind::base_rank:
            return context.rank;
        case Term::Kind::difficulty:
            return Number::scaled(term.index >> context.difficulty & 1U);
        case Term::Kind::random:
            return context.fixed_rand ? *context.fixed_rand : Number::scaled(context.rng.next(), -32);
        case Term::Kind::parameter:
            if (term.index >= coroutine.parameter_count) return Number::scaled(1);
            return Number::from_bits(word_at(coroutine.stack, coroutine.first_parameter + term.index));
        case Term::Kind::local:
            return Number::from_bits(local_word(coroutine, term.index));
        case Term::Kind::round:
            return Number::scaled(round_of(local_word(coroutine, term.index)));
        case Term::Kind::rounds:
            return Number::scaled(rounds_of(local_word(coroutine, term.index)));
        default:
            return term.value;
    }
}

}  // namespace

Number evaluate(const Expression& expression, const Program& program, Coroutine& coroutine,
                Context& context) {
    // These are bits rather than Numbers, which would all be cleared on every call.
    std::array<std::uint64_t, most_operands> below;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::size_t depth = 0;
    Number top;
    for (const Term& term : std::span{program.terms}.subspan(expression.first, expression.size)) {
        switch (operand_count(term.kind)) {
            case 0:
                below[depth++] = top.bits();
                top = operand(term, coroutine, context);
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
