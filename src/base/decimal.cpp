#include <starwake/base/decimal.hpp>

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>
#include <string>

namespace starwake {
namespace {

std::size_t after_digits(std::string_view text, std::size_t at) {
    return std::min(text.size(), text.find_first_not_of("0123456789", at));
}

std::size_t after_one_of(std::string_view letters, std::string_view text, std::size_t at) {
    return at < text.size() && letters.find(text[at]) != std::string_view::npos ? at + 1 : at;
}

/// An `e` that no digits follow is not part of the number, as in `2em`.
std::size_t after_exponent(std::string_view text, std::size_t at) {
    if (after_one_of("eE", text, at) == at) return at;
    const std::size_t digits = after_one_of("+-", text, at + 1);
    const std::size_t end = after_digits(text, digits);
    return end == digits ? at : end;
}

}  // namespace

template <std::floating_point Number>
std::optional<Number> take_decimal(std::string_view& text) {
    // The streams of different libraries stop at different places, so they are given the number alone.
    const std::size_t point = after_digits(text, after_one_of("-", text, 0));
    const std::string_view mantissa = text.substr(0, after_digits(text, after_one_of(".", text, point)));
    const std::size_t length = after_exponent(text, mantissa.size());

    std::istringstream stream{std::string{text.substr(0, length)}};
    stream.imbue(std::locale::classic());
    Number number = 0;
    const bool is_zero = mantissa.find_first_of("123456789") == std::string_view::npos;
    if (!(stream >> number) || !(is_zero || std::isnormal(number))) return std::nullopt;
    text.remove_prefix(length);
    return number;
}

template std::optional<float> take_decimal(std::string_view&);
template std::optional<double> take_decimal(std::string_view&);

}  // namespace starwake
