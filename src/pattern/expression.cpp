#include <starwake/pattern/expression.hpp>

#include <starwake/math/trig.hpp>

namespace starwake::pattern {

Number apply(Term::Kind kind, Number a, Number b) {
    constexpr int trig_bits = 30;
    static_assert(trig_one == 1 << trig_bits);
    switch (kind) {
        case Term::Kind::negate:
            return -a;
        case Term::Kind::sine:
            return Number::scaled(sine(a.angle()), -trig_bits);
        case Term::Kind::cosine:
            return Number::scaled(cosine(a.angle()), -trig_bits);
        case Term::Kind::absolute:
            return a.negative() ? -a : a;
        case Term::Kind::floor: {
            const Number fraction = a % Number::scaled(1);
            return a - fraction - Number::scaled(fraction.negative() ? 1 : 0);
        }
        case Term::Kind::add:
            return a + b;
        case Term::Kind::subtract:
            return a - b;
        case Term::Kind::multiply:
            return a * b;
        case Term::Kind::divide:
            return a / b;
        case Term::Kind::remainder:
            return a % b;
        case Term::Kind::least:
            return (a - b).negative() ? a : b;
        case Term::Kind::greatest:
            return (a - b).negative() ? b : a;
        case Term::Kind::less:
            return Number::scaled((a - b).negative() ? 1 : 0);
        default:
            return a;
    }
}

}  // namespace starwake::pattern
