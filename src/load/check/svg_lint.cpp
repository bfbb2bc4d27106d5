#include <starwake/load/svg_lint.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <pugixml.hpp>
#include <set>

#include "mods/line_index.hpp"

namespace starwake::load {
namespace {

using Advice = std::map<std::string_view, std::string_view>;

const Advice undrawn_elements{
    {"text", "turn the text into paths"},
    {"flowRoot", "turn the text into paths"},
    {"use", "unlink the clone"},
    {"image", "save the picture as a PNG sprite of its own"},
    {"foreignObject", "draw it with paths"},
    {"filter", "use a gradient for soft edges, or save the sprite as PNG"},
    {"clipPath", "cut the shapes themselves"},
    {"mask", "cut the shapes themselves"},
    {"pattern", "draw it with paths"},
    {"marker", "turn the stroke into a path"},
    {"animate", "list several sprites as frames"},
    {"animateMotion", "list several sprites as frames"},
    {"animateTransform", "list several sprites as frames"},
};

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool is_drawn_colour(std::string_view colour) {
    constexpr std::array<std::string_view, 12> names{"",     "none",    "red",   "green", "blue", "yellow",
                                                     "cyan", "magenta", "black", "grey",  "gray", "white"};
    return colour.starts_with('#') || colour.starts_with("rgb(") || std::ranges::count(names, colour) > 0;
}

class SvgLint : public pugi::xml_tree_walker {
public:
    SvgLint(std::string_view text, std::string_view path, Diagnostics& diagnostics)
        : lines_{text}, path_{path}, diagnostics_{diagnostics} {}

    bool for_each(pugi::xml_node& node) override {
        if (node.type() != pugi::node_element) return true;
        line_ = lines_.line_at(node.offset_debug());
        const std::string_view name = node.name();
        if (const auto found = undrawn_elements.find(name); found != undrawn_elements.end()) {
            warn(name, fmt::format("<{}> will not be drawn; {}", name, found->second));
        }
        if (name == "linearGradient" || name == "radialGradient") check_gradient(node);
        for (const pugi::xml_attribute attribute : node.attributes()) {
            check_property(attribute.name(), trimmed(attribute.value()));
        }
        check_style(node.attribute("style").value());
        return true;
    }

private:
    void warn(std::string_view sort, const std::string& message) {
        if (warned_.emplace(sort).second) diagnostics_.warning(path_, line_, message);
    }

    void check_gradient(pugi::xml_node gradient) {
        gradients_.emplace(gradient.attribute("id").value());
        if (std::string_view{gradient.attribute("gradientUnits").value()} == "userSpaceOnUse") return;
        for (const char* name : {"x1", "y1", "x2", "y2", "cx", "cy", "r"}) {
            const pugi::xml_attribute attribute = gradient.attribute(name);
            if (attribute.as_double() == 0 || std::string_view{attribute.value()}.ends_with('%')) continue;
            warn("fraction", fmt::format("{}=\"{}\" will be read as px; write {:g}%", name, attribute.value(),
                                         attribute.as_double() * 100));
        }
    }

    void check_style(std::string_view style) {
        while (!style.empty()) {
            const std::string_view entry = style.substr(0, style.find(';'));
            style.remove_prefix(std::min(entry.size() + 1, style.size()));
            const std::size_t colon = entry.find(':');
            if (colon == std::string_view::npos) continue;
            check_property(trimmed(entry.substr(0, colon)), trimmed(entry.substr(colon + 1)));
        }
    }

    void check_property(std::string_view name, std::string_view value) {
        if (name == "filter" && value != "none") {
            warn(name, fmt::format("a filter will not be drawn; {}", undrawn_elements.at(name)));
        }
        if (name != "fill" && name != "stroke" && name != "stop-color") return;
        constexpr std::string_view link = "url(#";
        if (value.starts_with(link)) {
            const std::string_view id = value.substr(link.size(), value.find(')') - link.size());
            if (gradients_.contains(id)) return;
            warn("link",
                 fmt::format("\"{}\" will not be drawn unless it is a gradient defined above this line", id));
        } else if (value.starts_with('#') && (value.size() == 5 || value.size() == 9)) {
            warn("alpha",
                 fmt::format("the colour \"{}\" will be drawn solid; give its opacity apart from it", value));
        } else if (!is_drawn_colour(value)) {
            warn("colour", fmt::format("the colour \"{}\" will be drawn grey; write #RRGGBB or none", value));
        }
    }

    LineIndex lines_;
    std::string_view path_;
    Diagnostics& diagnostics_;
    int line_ = 1;
    std::set<std::string, std::less<>> gradients_;
    std::set<std::string, std::less<>> warned_;
};

}  // namespace

void warn_of_undrawn_svg(std::string_view text, std::string_view path, Diagnostics& diagnostics) {
    pugi::xml_document document;
    if (!document.load_buffer(text.data(), text.size())) return;
    SvgLint lint{text, path, diagnostics};
    document.traverse(lint);
}

}  // namespace starwake::load
