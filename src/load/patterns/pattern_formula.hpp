#pragma once
// Expressions on their way into a program: built with operators, or parsed from text.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/pattern/expression.hpp>

namespace starwake::load {

/// An expression. Its constant parts are worked out while loading, with the same result as at run time.
class Formula {
public:
    using Kind = pattern::Term::Kind;

    /// The number must be finite.
    Formula(double constant = 0);
    explicit Formula(Kind operand, std::uint32_t index = 0) : last_{operand, index} {}

    /// `b` is ignored by a function of one operand.
    static Formula of(Kind function, Formula a, const Formula& b = {});

    std::optional<double> constant() const;
    bool is(double value) const { return constant() == value; }
    /// Returns its term if it has only one, and otherwise null.
    const pattern::Term* only_term() const { return earlier_.empty() ? &last_ : nullptr; }
    void append_to(std::vector<pattern::Term>& terms) const;

    friend Formula operator+(Formula a, const Formula& b) { return of(Kind::add, std::move(a), b); }
    friend Formula operator-(Formula a, const Formula& b) { return of(Kind::subtract, std::move(a), b); }
    friend Formula operator*(Formula a, const Formula& b) { return of(Kind::multiply, std::move(a), b); }
    friend Formula operator/(Formula a, const Formula& b) { return of(Kind::divide, std::move(a), b); }
    friend Formula operator%(Formula a, const Formula& b) { return of(Kind::remainder, std::move(a), b); }

private:
    // Most formulas have one term, and so allocate nothing.
    std::vector<pattern::Term> earlier_;
    pattern::Term last_;
};

/// The `$` names that an expression may use, beside $rank and $rand.
struct Variables {
    std::function<std::optional<Formula>(const std::string& name)> find;
    std::function<std::string()> describe;     ///< Lists those names, for messages.
    Formula::Kind rank = Formula::Kind::rank;  ///< This is what $rank reads.
};

struct ParsedFormula {
    Formula formula;
    std::string error;  ///< It is empty if all is well.
};

ParsedFormula parse_formula(std::string_view text, const Variables& variables);

}  // namespace starwake::load
