#include <span>

#include "coroutine.hpp"

namespace starwake::pattern {
namespace {

std::uint64_t local_word(Coroutine& coroutine, std::uint32_t index) {
    const std::uint32_t first =
        coroutine.first_parameter + coroutine.parameter_count + (has_flag(coroutine, was_called) ? 1 : 0);
    return word_at(coroutine.stack, first + index);
}

[[gnu::noinline]] Number read_fact(NameKey key, const Context& context, Viewpoint viewpoint) {
    if (const std::optional<Number> value = fact_of_place(key, viewpoint)) return *value;
    return context.facts != nullptr ? context.facts->fact(key) : fact_at_rest(key);
}

Number operand(const Term& term, Coroutine& coroutine, Context& context, Viewpoint viewpoint) {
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
        case Term::Kind::name:
            return read_fact(term.index, context, viewpoint);
        default:
            return term.value;
    }
}

}  // namespace

Number evaluate(const Expression& expression, const Program& program, Coroutine& coroutine, Context& context,
                Viewpoint viewpoint) {
    return evaluate_terms(std::span{program.terms}.subspan(expression.first, expression.size),
                          [&](const Term& term) { return operand(term, coroutine, context, viewpoint); });
}

}  // namespace starwake::pattern
