#include "sheet.hpp"

#include <starwake/base/read_file.hpp>
#include <starwake/base/utf8.hpp>

#include "image/filters.hpp"
#include "image/formats/decoders.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace starwake::platform {
namespace {

/// The frames of the hash form play in the order in which they are written.
using SheetJson = nlohmann::ordered_json;

constexpr std::uintmax_t largest_sheet_json = 1 << 20;
constexpr int deepest_sheet_json = 32;

SheetJson parse_sheet_json(const std::string& text) {
    try {
        return SheetJson::parse(text, [](int depth, SheetJson::parse_event_t, SheetJson&) {
            if (depth > deepest_sheet_json) throw Failure{"it is nested too deep"};
            return true;
        });
    } catch (const SheetJson::parse_error& error) {
        const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
        throw Failure{fmt::format("line {} is not JSON", line)};
    } catch (const SheetJson::out_of_range&) {
        throw Failure{"a number is too large"};
    }
}

int sheet_number(const SheetJson& frame, const std::string& key, int least, int most) {
    const SheetJson::json_pointer pointer{'/' + key};
    if (!frame.contains(pointer) || !frame[pointer].is_number() || frame[pointer] < least ||
        frame[pointer] > most)
        throw Failure{fmt::format("a frame's \"{}\" must be a number from {} to {}", key, least, most)};
    return frame[pointer].get<int>();
}

SheetFrame read_sheet_frame(const SheetJson& json) {
    const auto length = [&](const char* key) { return sheet_number(json, key, 1, sprite_limits.side); };
    const auto offset = [&](const char* key) { return sheet_number(json, key, 0, sprite_limits.side); };
    const int x = offset("frame/x"), y = offset("frame/y");
    SheetFrame frame{.rotated = json.contains("rotated") && json["rotated"] == true,
                     .size = {length("frame/w"), length("frame/h")}};
    frame.area = {x, y, x + (frame.rotated ? frame.size.height : frame.size.width),
                  y + (frame.rotated ? frame.size.width : frame.size.height)};
    if (json.contains("sourceSize")) {
        frame.left = offset("spriteSourceSize/x");
        frame.top = offset("spriteSourceSize/y");
        frame.size = {length("sourceSize/w"), length("sourceSize/h")};
    }
    require_within(sprite_limits, frame.size.width, frame.size.height);
    frame.duration = std::chrono::milliseconds{
        json.contains("duration") ? sheet_number(json, "duration", 0, 3'600'000) : 0};
    return frame;
}

}  // namespace

Animation cut_in_grid(const gfx::Bitmap& sheet, gfx::PixelSize frame_size) {
    const int width = std::min(frame_size.width, sheet.width);
    const int height = std::min(frame_size.height, sheet.height);
    const int across = sheet.width / width;
    const auto frame = [&](int index) {
        const int left = index % across * width, top = index / across * height;
        return cropped(sheet, {left, top, left + width, top + height});
    };
    const auto is_clear = [](gfx::Colour pixel) { return pixel.a == 0; };
    int count = across * (sheet.height / height);
    while (count > 1 && std::ranges::all_of(frame(count - 1).pixels, is_clear)) --count;
    Animation animation;
    for (int index = 0; index < count; ++index) animation.add(frame(index), TickTime{1});
    return animation;
}

std::filesystem::path sheet_json_of(const std::filesystem::path& picture) {
    std::error_code ignored;
    const std::filesystem::path capitals = std::filesystem::path{picture}.replace_extension("JSON");
    return std::filesystem::exists(capitals, ignored)
               ? capitals
               : std::filesystem::path{picture}.replace_extension("json");
}

std::vector<SheetFrame> read_sheet_json(const std::filesystem::path& picture) {
    const std::filesystem::path file = sheet_json_of(picture);
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return {};
    try {
        if (std::filesystem::is_symlink(file, ignored))
            throw Failure{"it is a link, which could lead out of the mod"};
        const SheetJson json = parse_sheet_json(read_file(file, largest_sheet_json));
        if (!json.contains("frames") || !json["frames"].is_structured()) return {};
        std::vector<SheetFrame> frames;
        for (const SheetJson& frame : json["frames"]) frames.push_back(read_sheet_frame(frame));
        return frames;
    } catch (const Failure& failure) {
        throw Failure{fmt::format("{} cannot be used ({}); export the sheet again", to_utf8(file.filename()),
                                  failure.what())};
    }
}

Animation cut_as_listed(const gfx::Bitmap& sheet, const std::vector<SheetFrame>& frames) {
    constexpr int turned_clockwise = 8;
    Animation animation;
    for (const SheetFrame& frame : frames) {
        if (frame.area.right > sheet.width || frame.area.bottom > sheet.height) {
            throw Failure{
                fmt::format("its JSON has a frame at x = {}, y = {} that does not fit in the picture's {} x "
                            "{}; export the sheet again",
                            frame.area.left, frame.area.top, sheet.width, sheet.height)};
        }
        gfx::Bitmap canvas{frame.size.width, frame.size.height};
        const FramePatch patch{oriented(cropped(sheet, frame.area), frame.rotated ? turned_clockwise : 1),
                               frame.left, frame.top};
        animation.add(apply_patch(canvas, patch), frame.duration);
    }
    return animation;
}

}  // namespace starwake::platform
