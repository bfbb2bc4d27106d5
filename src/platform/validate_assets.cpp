#include <starwake/platform/validate_assets.hpp>

#include "audio/sound_files.hpp"

#include "image/sprites/sprite_file.hpp"
#include "text/fonts.hpp"

namespace starwake::platform {
namespace {

std::optional<std::string> failure_of(auto read) {
    try {
        read();
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure.what();
    }
}

}  // namespace

std::optional<std::string> sprite_fault(const std::filesystem::path& file) {
    return failure_of([&] { sprite_file_size(file); });
}

std::optional<std::string> drawing_fault(const std::filesystem::path& file) {
    constexpr gfx::PixelSize usual_size{128, 128};
    const auto drawings = std::make_shared<SlowDrawings>();
    SpriteFile sprite{file, {}, drawings};
    sprite.paint(usual_size, gfx::SpriteEffect::plain, 0);
    const std::vector<SlowDrawings::Fault> faults = drawings->take_faults();
    return faults.empty() ? std::nullopt : std::optional{faults.front().cause};
}

std::optional<std::string> sound_fault(const std::filesystem::path& file) {
    return failure_of([&] { decode_sound(file, longest_effect_seconds); });
}

std::optional<std::string> sound_header_fault(const std::filesystem::path& file) {
    // Some kinds, such as VOC, can be decoded whole but not opened as a stream.
    const bool opens = !failure_of([&] { check_audio_header(file, longest_effect_seconds); });
    return opens ? std::nullopt : sound_fault(file);
}

std::optional<std::string> music_fault(const std::filesystem::path& file) {
    return failure_of([&] { check_audio_header(file, longest_track_seconds); });
}

std::optional<std::string> font_fault(const std::filesystem::path& file) {
    return failure_of([&] { read_typeface(file); });
}

}  // namespace starwake::platform
