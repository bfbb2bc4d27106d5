#include <starwake/language/po_file.hpp>

#include <array>
#include <charconv>

namespace starwake::language {
namespace {

using Number = std::uint64_t;

struct Operator {
    std::string_view sign;
    int precedence;
    Number (*apply)(Number, Number);
};

/// These are C's. A longer sign comes before the shorter one that it starts with.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b; }},
    {"+", 5, [](Number a, Number b) -> Number { return a + b; }},
    {"-", 5, [](Number a, Number b) -> Number { return a - b; }},
    {"*", 6, [](Number a, Number b) -> Number { return a * b; }},
    {"/", 6, [](Number a, Number b) -> Number { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) -> Number { return b == 0 ? 0 : a % b; }},
}};

/// Works the rule out as it reads it. Each call takes a character, so the rule's length bounds the depth.
class RuleReader {
public:
    RuleReader(std::string_view rule, Number n) : rest_{rule}, n_{n} {}

    std::optional<Number> value() && {
        const Number result = choice();
        skip_spaces();
        return sound_ && rest_.empty() ? std::optional{result} : std::nullopt;
    }

private:
    void skip_spaces() {
        while (rest_.starts_with(' ') || rest_.starts_with('\t')) rest_.remove_prefix(1);
    }

    bool take(std::string_view sign) {
        skip_spaces();
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    Number choice() {
        const Number condition = chain(1);
        if (!take("?")) return condition;
        const Number yes = choice();
        sound_ &= take(":");
        const Number no = choice();
        return condition != 0 ? yes : no;
    }

    const Operator* take_operator(int least_precedence) {
        for (const Operator& each : operators) {
            if (each.precedence >= least_precedence && take(each.sign)) return &each;
        }
        return nullptr;
    }

    Number chain(int least_precedence) {
        Number left = term();
        while (const Operator* next = take_operator(least_precedence))
            left = next->apply(left, chain(next->precedence + 1));
        return left;
    }

    Number term() {
        if (take("n")) return n_;
        if (take("!")) return term() == 0 ? 1 : 0;
        Number result = 0;
        if (take("(")) {
            result = choice();
            sound_ &= take(")");
            return result;
        }
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), result);
        sound_ &= error == std::errc{};
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return result;
    }

    std::string_view rest_;
    Number n_;
    bool sound_ = true;
};

}  // namespace

std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t n) {
    if (rule.size() > longest_plural_rule) return std::nullopt;
    return RuleReader{rule, n}.value();
}

}  // namespace starwake::language
