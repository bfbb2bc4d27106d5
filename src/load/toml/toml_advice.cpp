#include "toml_advice.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace starwake::load {
namespace {

constexpr std::string_view ascii_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::string_view numbered_line(std::string_view text, int line) {
    for (; line > 1; --line) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return text.substr(0, text.find('\n'));
}

/// Returns what follows the first equals sign, up to a comment or a blank.
std::string_view first_word_of_value(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return {};
    line.remove_prefix(std::min(line.find_first_not_of(" \t", equals + 1), line.size()));
    return line.substr(0, line.find_first_of(" \t\r#"));
}

std::string advice_on_value(std::string_view word) {
    if (word.empty()) return {};
    if (word == "True" || word == "False" || word == "TRUE" || word == "FALSE")
        return "write true and false in lower case";
    if (ascii_letters.find(word[0]) != std::string_view::npos && word != "true" && word != "false") {
        return fmt::format("put text in quotes, as in \"{}\"", word);
    }
    if (word.find_first_not_of("-0123456789,") == std::string_view::npos &&
        word.find(',') < word.size() - 1) {
        return "write a fraction with a point, as in 2.5, and a pair in brackets, as in [2, 5]";
    }
    if (word.starts_with('.') || word.starts_with("-.")) return "write a 0 before the point, as in 0.5";
    return {};
}

std::string advice_on_line(std::string_view line, std::string_view parser_words) {
    const auto has = [](std::string_view text, std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    if (has(parser_words, "utf-8")) return "save the file as UTF-8";
    if (has(parser_words, "redefine")) {
        if (line.starts_with("[["))
            return "write all of these in one way: each under [[double brackets]], or all in one list";
        return line.starts_with('[')
                   ? "a table that comes more than once takes double brackets, as in [[wave]]"
                   : "";
    }
    if (has(line.substr(0, line.size() - 1), "\r")) return "save the file with Unix or Windows line endings";
    if (line.starts_with("```")) return "delete this line, which is no part of the example";
    const std::string_view code = line.substr(0, line.find('#'));
    if (has(code, "\u201C") || has(code, "\u201D") || has(code, "\u2018"))
        return "retype the curly quotes as plain ones";
    if (has(code, "\u00A0"))
        return "retype the spaces: one is a no-break space, as pasting from a web page gives";
    if (has(code, "\u2212") || has(code, "\u2013")) return "retype the dash as a plain minus sign";
    return advice_on_value(first_word_of_value(line));
}

}  // namespace

std::string explain_toml_error(std::string_view text, int line, std::string_view parser_words) {
    const std::string advice = advice_on_line(numbered_line(text, line), parser_words);
    return advice.empty() ? std::string{parser_words} : fmt::format("{} ({})", advice, parser_words);
}

}  // namespace starwake::load
