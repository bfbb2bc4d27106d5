#include "decoders.hpp"
#include "filters.hpp"
#include "sdl.hpp"

#include <SDL_image.h>
#include <fmt/format.h>
#include <pugixml.hpp>

#include <charconv>
#include <cmath>
#include <optional>
#include <sstream>

namespace starwake::platform {
namespace {

std::optional<float> take_svg_number(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" ,+\t\r\n")));
    float number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || !std::isfinite(number)) return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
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
    const pugi::xml_node root = document.child("svg");
    if (!root) throw Failure{"the file has no <svg> element; save it as plain SVG"};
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

}  // namespace

bool looks_like_svg(std::string_view bytes) {
    const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    const std::size_t first = bytes.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    return utf16 || (first != std::string_view::npos && bytes[first] == '<');
}

gfx::Size svg_size(std::string_view bytes) {
    pugi::xml_document document;
    return size_of_svg(parse_svg(document, bytes));
}

gfx::Bitmap rasterise_svg(std::string_view bytes, gfx::PixelSize size) {
    pugi::xml_document document;
    pugi::xml_node root = parse_svg(document, bytes);
    const auto set = [&root](const char* name, const std::string& value) {
        root.remove_attribute(name);
        root.append_attribute(name).set_value(value.c_str());
    };
    // SDL2_image only scales evenly, so the drawing itself is told to fill the size.
    if (!has_area(view_box_size(root.attribute("viewBox").value()))) {
        const gfx::Size own = size_of_svg(root);
        set("viewBox", fmt::format("0 0 {} {}", own.width, own.height));
    }
    set("width", std::to_string(size.width));
    set("height", std::to_string(size.height));
    set("preserveAspectRatio", "none");
    std::ostringstream text;
    root.print(text, "", pugi::format_raw);

    const OwnedSurface surface{IMG_LoadSizedSVG_RW(
        Owned<SDL_RWops, SDL_RWclose>{stream_of(text.view())}.get(), size.width, size.height)};
    if (!surface) fail_with_sdl_error("the SVG cannot be drawn");
    return resized(bitmap_of(*surface), size);
}

}  // namespace starwake::platform
