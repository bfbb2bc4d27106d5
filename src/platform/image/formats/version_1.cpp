// This is how release 1 decoded wall images. Its replays carry those images, so every pixel here decides
// play: never mend this file. It swaps red and blue in a CMYK JPEG, ignores EXIF, and misdraws much of SVG.
// PNG and BMP leave a decoder no choice, so they share today's, and tests/replays holds them to that.

#include <starwake/base/decimal.hpp>

#include "decoders.hpp"
#include "image/filters.hpp"
#include "sdl.hpp"
#include "timed_drawing.hpp"

#include <SDL_image.h>
#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <optional>
#include <sstream>

namespace starwake::platform::version_1 {
namespace {

std::uint32_t header_byte(std::string_view bytes, std::size_t at) {
    if (at >= bytes.size()) throw Failure{"the image is cut short; save it again"};
    return static_cast<unsigned char>(bytes[at]);
}

void require_jpeg_within(ImageLimits limits, std::string_view bytes) {
    const auto word = [&](std::size_t at) {
        return header_byte(bytes, at) << 8 | header_byte(bytes, at + 1);
    };
    for (std::size_t at = 2;; at += 2 + word(at + 2)) {
        while (word(at) == 0xFFFF) ++at;
        const std::uint32_t marker = word(at);
        // Decoders skip stray bytes and markers that have no length, and so would find another size than
        // this.
        if (marker < 0xFFC0 || (marker >= 0xFFD0 && marker <= 0xFFDA)) {
            throw Failure{"the JPEG is damaged; save it again"};
        }
        const bool starts_frame =
            marker <= 0xFFCF && marker != 0xFFC4 && marker != 0xFFC8 && marker != 0xFFCC;
        if (!starts_frame) continue;
        require_within(limits, word(at + 7), word(at + 5));
        // The decoder would fill the rest of a cut-off picture with grey.
        if (bytes.find("\xFF\xD9", at) == std::string_view::npos) {
            throw Failure{"the image is cut short; save it again"};
        }
        return;
    }
}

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

/// SDL2_image draws the last dash of a curve from memory that it has grown and not written. While one of
/// these lives, what SDL grows on its thread is zeroed, so that the same drawing always gives the same walls.
class ZeroedGrowth {
public:
    ZeroedGrowth() {
        std::call_once(installed_, [] {
            SDL_malloc_func allocate = nullptr;
            SDL_calloc_func allocate_zeroed = nullptr;
            SDL_free_func release = nullptr;
            SDL_GetMemoryFunctions(&allocate, &allocate_zeroed, &usual_resize_, &release);
            SDL_SetMemoryFunctions(allocate, allocate_zeroed, resize, release);
        });
        active_ = this;
    }
    ZeroedGrowth(const ZeroedGrowth&) = delete;
    ZeroedGrowth& operator=(const ZeroedGrowth&) = delete;
    ~ZeroedGrowth() { active_ = nullptr; }

private:
    static void* SDLCALL resize(void* block, std::size_t size) {
        if (active_ == nullptr) return usual_resize_(block, size);
        // A block that did not start here has an unknown size, and is left as it is.
        const auto known = active_->sizes_.extract(block);
        if (block != nullptr && !known) return usual_resize_(block, size);
        const std::size_t before = known ? known.mapped() : 0;
        auto* grown = static_cast<char*>(usual_resize_(block, size));
        if (grown == nullptr) return nullptr;
        if (size > before) std::fill(grown + before, grown + size, 0);
        active_->sizes_[grown] = size;
        return grown;
    }

    static inline std::once_flag installed_;
    static inline SDL_realloc_func usual_resize_ = nullptr;
    static inline thread_local ZeroedGrowth* active_ = nullptr;
    std::map<void*, std::size_t> sizes_;
};

gfx::Bitmap draw_with_sdl(std::string_view bytes, gfx::PixelSize size) {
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
    const std::string printed = text.str();

    ZeroedGrowth zeroed;
    const OwnedSurface surface{IMG_LoadSizedSVG_RW(Owned<SDL_RWops, SDL_RWclose>{stream_of(printed)}.get(),
                                                   size.width, size.height)};
    if (!surface) fail_with_sdl_error("the SVG cannot be drawn");
    return resized(bitmap_of(*surface), size);
}

gfx::Bitmap decode_old_svg(std::string_view bytes) {
    pugi::xml_document document;
    const gfx::Size own = size_of_svg(parse_svg(document, bytes));
    const auto whole = [](float length) {
        return static_cast<int>(std::clamp(std::round(length), 1.0f, 1e9f));
    };
    const gfx::PixelSize size{whole(own.width), whole(own.height)};
    require_within({}, size.width, size.height);
    return TimedDrawing{draw_with_sdl, bytes, size}.result();
}

gfx::Bitmap decode_old_jpeg(std::string_view bytes) {
    require_jpeg_within({}, bytes);
    return decode_with_sdl(bytes, "JPEG");
}

}  // namespace
}  // namespace starwake::platform::version_1

namespace starwake::platform {

void decode_version_1_rows(std::string_view bytes, const RowCallback& take) {
    if (bytes.starts_with(png_signature) || bytes.starts_with("BM")) return decode_image_rows(bytes, take);
    if (bytes.starts_with("\xFF\xD8")) return take_rows(version_1::decode_old_jpeg(bytes), take);
    if (!looks_like_svg(bytes)) throw Failure{"this is not a PNG, SVG, BMP or JPEG image; save it as one"};
    take_rows(version_1::decode_old_svg(bytes), take);
}

}  // namespace starwake::platform
