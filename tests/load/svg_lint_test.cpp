#include <starwake/load/svg_lint.hpp>

#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

Attempt lint_svg(const std::string& body) {
    load::Diagnostics diagnostics;
    load::warn_of_undrawn_svg("<svg viewBox='0 0 9 9'>\n" + body + "</svg>", "a.svg", diagnostics);
    return {std::nullopt, diagnostics.text()};
}

}  // namespace

TEST_CASE("What an SVG will lose is named with its line") {
    const auto [body, words] = GENERATE(table<std::string, std::string>({
        {"<g><text>Hi</text></g>", "<text> will not be drawn"},
        {"<use href='#a'/>", "<use>"},
        {"<defs><clipPath id='a'/></defs>", "<clipPath>"},
        {"<filter id='a'><feGaussianBlur/></filter>", "<filter>"},
        {"<rect style='filter: blur(2px)'/>", "a filter"},
        {"<image href='a.png'/>", "<image>"},
        {"<rect fill='#ff000080'/>", "drawn solid"},
        {"<rect fill='orange'/>", "\"orange\" will be drawn grey"},
        {"<rect style='fill:#123; stroke : teal;'/>", "\"teal\""},
        {"<rect fill='url(#a)'/><linearGradient id='a'/>", "defined above"},
        {"<linearGradient id='a' x2='1'/>", "write 100%"},
    }));
    CHECK(lint_svg(body).says("a.svg:2: warning", words));
}

TEST_CASE("An SVG that will be drawn in full gets no warning") {
    CHECK(lint_svg("<!-- <text> --><linearGradient id='a' x1='0' x2='100%'><stop "
                   "stop-color='white'/></linearGradient>"
                   "<radialGradient id='b' gradientUnits='userSpaceOnUse' r='4'/>"
                   "<path fill='url(#a)' stroke='none' style='fill:rgb(1,2,3);filter:none'/>")
              .messages.empty());
}

}  // namespace starwake::test
