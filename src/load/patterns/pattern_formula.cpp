#include "pattern_formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <starwake/base/decimal.hpp>
#include <starwake/load/pattern_file.hpp>

namespace starwake::load {
namespace {

constexpr std::size_t longest_formula = 2000;
/// This limits nested brackets. Each level holds at most six operands, which leaves room within
/// most_operands for the sums that the forms add.
constexpr int deepest_formula = 32;

struct FormulaFunction {
    std::string_view name;
    Formula::Kind kind;
};

constexpr std::array formula_functions{
    FormulaFunction{"sin", Formula::Kind::sine},     FormulaFunction{"cos", Formula::Kind::cosine},
    FormulaFunction{"abs", Formula::Kind::absolute}, FormulaFunction{"floor", Formula::Kind::floor},
    FormulaFunction{"min", Formula::Kind::least},    FormulaFunction{"max", Formula::Kind::greatest},
};

// A value is true if it is at least 1. These give exactly 1 or 0.

Formula is_less(Formula a, const Formula& b) {
    return Formula::of(Formula::Kind::less, std::move(a), b);
}

Formula opposite_of(Formula a) {
    return is_less(std::move(a), 1);
}

Formula truth_of(Formula a) {
    return opposite_of(opposite_of(std::move(a)));
}

Formula differ(const Formula& a, const Formula& b) {
    return is_less(0, Formula::of(Formula::Kind::absolute, a - b));
}

class FormulaParser {
public:
    FormulaParser(std::string_view text, const Variables& variables) : rest_{text}, variables_{variables} {}

    ParsedFormula parse() {
        if (rest_.size() > longest_formula)
            fail(fmt::format("it is over the limit of {} bytes", longest_formula));
        const Formula formula = either();
        if (!rest_.empty())
            fail(fmt::format("expected an operator, such as + - * / < == or \"and\", before \"{}\"", rest_));
        return {error_.empty() ? formula : Formula{}, error_};
    }

private:
    Formula fail(std::string message) {
        if (error_.empty()) error_ = std::move(message);
        rest_ = {};
        return {};
    }

    void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

    bool take(char c) {
        skip_spaces();
        if (!rest_.starts_with(c)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    bool take(std::string_view symbol) {
        const std::string_view start = rest_;
        if (take(symbol[0]) && rest_.starts_with(symbol[1])) return take(symbol[1]);
        rest_ = start;
        return false;
    }

    bool take_word(std::string_view wanted) {
        skip_spaces();
        const std::string_view start = rest_;
        if (word() == wanted) return true;
        rest_ = start;
        return false;
    }

    void expect(char c) {
        if (!take(c)) fail(fmt::format("a \"{}\" is missing", c));
    }

    std::string word() {
        const auto in_word = [](char c) {
            return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
        };
        const std::string_view found =
            rest_.substr(0, std::ranges::find_if_not(rest_, in_word) - rest_.begin());
        rest_.remove_prefix(found.size());
        return lowercase(found);
    }

    Formula either() {
        if (depth_ > deepest_formula) return fail(fmt::format("it nests over {} deep", deepest_formula));
        ++depth_;
        Formula left = both();
        while (take_word("or"))
            left = truth_of(Formula::of(Formula::Kind::greatest, std::move(left), both()));
        --depth_;
        return left;
    }

    Formula both() {
        Formula left = negation();
        while (take_word("and"))
            left = truth_of(Formula::of(Formula::Kind::least, std::move(left), negation()));
        return left;
    }

    Formula negation() {
        int count = 0;
        while (take_word("not")) ++count;
        Formula inner = comparison();
        for (; count > 0; --count) inner = opposite_of(std::move(inner));
        return inner;
    }

    Formula comparison() {
        Formula left = sum();
        if (take("<=")) return opposite_of(is_less(sum(), left));
        if (take(">=")) return opposite_of(is_less(left, sum()));
        if (take("==")) return opposite_of(differ(left, sum()));
        if (take("!=")) return differ(left, sum());
        if (take('<')) return is_less(left, sum());
        if (take('>')) return is_less(sum(), left);
        return left;
    }

    Formula sum() {
        Formula left = product();
        while (true) {
            if (take('+')) {
                left = std::move(left) + product();
            } else if (take('-')) {
                left = std::move(left) - product();
            } else {
                return left;
            }
        }
    }

    Formula product() {
        Formula left = signed_value();
        while (true) {
            if (take('*')) {
                left = std::move(left) * signed_value();
            } else if (take('/')) {
                left = std::move(left) / signed_value();
            } else if (take('%')) {
                left = std::move(left) % signed_value();
            } else {
                return left;
            }
        }
    }

    Formula signed_value() {
        bool negative = false;
        while (true) {
            if (take('-')) {
                negative = !negative;
            } else if (!take('+')) {
                return negative ? Formula::of(Formula::Kind::negate, value()) : value();
            }
        }
    }

    Formula value() {
        if (take('(')) {
            Formula inner = either();
            expect(')');
            return inner;
        }
        if (take('$')) return variable(word());
        if (rest_.empty()) return fail("a number is missing at the end");
        return rest_.find_first_of("0123456789.") == 0 ? literal() : function();
    }

    Formula literal() {
        if (const std::optional<double> number = take_decimal<double>(rest_)) return *number;
        return fail(fmt::format("\"{}\" is not a number in range", rest_));
    }

    Formula variable(const std::string& name) {
        if (name == "rank") return Formula{variables_.rank};
        if (name == "rand") return Formula{Formula::Kind::random};
        if (std::optional<Formula> found = variables_.find(name)) return *found;
        return fail(fmt::format("${} is unknown here; use $rank, $rand{}", name, variables_.describe()));
    }

    Formula function() {
        const std::string_view start = rest_;
        const auto found = std::ranges::find(formula_functions, word(), &FormulaFunction::name);
        if (found == formula_functions.end()) {
            return fail(
                fmt::format("expected a number, a $name, sin, cos, abs, floor, min or max at \"{}\"", start));
        }
        expect('(');
        const Formula a = either();
        Formula b;
        if (pattern::operand_count(found->kind) == 2) {
            expect(',');
            b = either();
        }
        expect(')');
        return Formula::of(found->kind, a, b);
    }

    std::string_view rest_;
    const Variables& variables_;
    std::string error_;
    int depth_ = 0;
};

}  // namespace

pattern::Number to_number(double value) {
    return pattern::Number::from_bits(std::isnormal(value) ? std::bit_cast<std::uint64_t>(value) : 0);
}

Formula::Formula(double constant) : last_{.value = to_number(constant)} {}

std::optional<double> Formula::constant() const {
    if (last_.kind != Kind::constant) return std::nullopt;
    return std::bit_cast<double>(last_.value.bits());
}

void Formula::append_to(std::vector<pattern::Term>& terms) const {
    terms.insert(terms.end(), earlier_.begin(), earlier_.end());
    terms.push_back(last_);
}

Formula Formula::of(Kind function, Formula a, const Formula& b) {
    const bool binary = pattern::operand_count(function) == 2;
    if (a.constant() && (!binary || b.constant())) {
        a.last_.value = pattern::apply(function, a.last_.value, b.last_.value);
        return a;
    }
    if (function == Kind::multiply && (a.is(0) || b.is(0))) return {};
    if ((function == Kind::add && a.is(0)) || (function == Kind::multiply && a.is(1))) return b;
    if ((function == Kind::add || function == Kind::subtract) && b.is(0)) return a;
    if ((function == Kind::multiply || function == Kind::divide) && b.is(1)) return a;
    a.earlier_.push_back(a.last_);
    if (binary) b.append_to(a.earlier_);
    a.last_ = {function};
    return a;
}

ParsedFormula parse_formula(std::string_view text, const Variables& variables) {
    ParsedFormula parsed = FormulaParser{text, variables}.parse();
    if (!parsed.error.empty()) parsed.error = fmt::format("in \"{:.80}\": {}", text, parsed.error);
    return parsed;
}

}  // namespace starwake::load
