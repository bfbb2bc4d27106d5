// These functions read an SVG as XML, which is cheap. svg_render.cpp draws it.

#include <starwake/base/decimal.hpp>

#include "decoders.hpp"
#include "sdl.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <sstream>
#include <utility>

namespace starwake::platform {
namespace {

/// librsvg draws nested elements by recursion.
constexpr int deepest_svg_nesting = 200;

std::optional<float> take_svg_number(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" ,+\t\r\n")));
    return take_decimal<float>(text);
}

/// Returns the length in pixels, at CSS's 96 to the inch, or 0 if it is missing or relative.
float svg_length(std::string_view text) {
    constexpr std::pair<std::string_view, float> units[] = {
        {"", 1},   {"px", 1}, {"pt", 96 / 72.0f}, {"pc", 16}, {"mm", 96 / 25.4f}, {"cm", 96 / 2.54f},
        {"in", 96}};
    const float number = take_svg_number(text).value_or(0);
    for (const auto& [unit, pixels] : units) {
        if (text == unit) return number * pixels;
    }
    return 0;
}

gfx::Size view_box_size(std::string_view text) {
    float numbers[4];
    for (float& number : numbers) number = take_svg_number(text).value_or(0);
    return {numbers[2], numbers[3]};
}

bool has_area(gfx::Size size) {
    return size.width > 0 && size.height > 0;
}

pugi::xml_node parse_svg(pugi::xml_document& document, std::string_view bytes) {
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    if (!result) {
        const auto line = 1 + std::ranges::count(bytes.substr(0, result.offset), '\n');
        throw Failure{fmt::format("the SVG is not well-formed on line {} ({}); mend it there", line,
                                  result.description())};
    }
    const pugi::xml_node root = document.document_element();
    const std::string_view name = root.name();
    if (name != "svg" && !name.ends_with(":svg"))
        throw Failure{"the file has no <svg> element; save it as plain SVG"};
    return root;
}

gfx::Size size_of_svg(pugi::xml_node root) {
    const gfx::Size stated{svg_length(root.attribute("width").value()),
                           svg_length(root.attribute("height").value())};
    if (has_area(stated)) return stated;
    const gfx::Size box = view_box_size(root.attribute("viewBox").value());
    if (has_area(box)) return box;
    throw Failure{"the SVG has no size; give its <svg> a viewBox, or a width and a height"};
}

struct NestingCheck final : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& /*node*/) override { return depth() < deepest_svg_nesting; }
};

/// Drops repeated attributes, and gathers the prefixes of names.
struct SvgTidier final : pugi::xml_tree_walker {
    std::set<std::string> prefixes;

    void note_prefix(std::string_view name) {
        if (const std::size_t colon = name.find(':'); colon != std::string_view::npos)
            prefixes.emplace(name.substr(0, colon));
    }

    bool for_each(pugi::xml_node& node) override {
        note_prefix(node.name());
        std::set<std::string> seen;
        for (pugi::xml_attribute next = node.last_attribute(); next;) {
            const pugi::xml_attribute attribute = std::exchange(next, next.previous_attribute());
            note_prefix(attribute.name());
            if (!seen.emplace(attribute.name()).second) node.remove_attribute(attribute);
        }
        return true;
    }
};

}  // namespace

bool looks_like_svg(std::string_view bytes) {
    const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    const std::size_t first = bytes.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    return utf16 || (first != std::string_view::npos && bytes[first] == '<');
}

gfx::Size svg_size(std::string_view bytes) {
    pugi::xml_document document;
    pugi::xml_node root = parse_svg(document, bytes);
    NestingCheck check;
    if (!root.traverse(check)) {
        throw Failure{fmt::format("the SVG is nested over the limit of {} deep; ungroup some of it",
                                  deepest_svg_nesting)};
    }
    return size_of_svg(root);
}

gfx::PixelSize svg_pixel_size(std::string_view bytes, ImageLimits limits) {
    const gfx::Size own = svg_size(bytes);
    const auto whole = [](float length) {
        return static_cast<int>(std::clamp(std::round(length), 1.0f, 1e9f));
    };
    const gfx::PixelSize size{whole(own.width), whole(own.height)};
    require_within(limits, size.width, size.height);
    return size;
}

std::string tidied_svg(std::string_view bytes) {
    pugi::xml_document document;
    pugi::xml_node root = parse_svg(document, bytes);
    SvgTidier tidier;
    document.traverse(tidier);
    root.remove_attribute("xmlns");
    root.append_attribute("xmlns") = "http://www.w3.org/2000/svg";
    for (const std::string& prefix : tidier.prefixes) {
        const std::string name = "xmlns:" + prefix;
        if (prefix == "xml" || prefix == "xmlns" || root.attribute(name.c_str())) continue;
        root.append_attribute(name.c_str()) =
            prefix == "xlink" ? "http://www.w3.org/1999/xlink" : "urn:unknown";
    }
    std::ostringstream text;
    root.print(text, "", pugi::format_raw);
    const std::string printed = text.str();
    const Owned<gchar, g_free> valid{g_utf8_make_valid(printed.data(), std::ssize(printed))};
    return valid.get();
}

}  // namespace starwake::platform
