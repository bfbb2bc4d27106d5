#include <starwake/platform/validate_assets.hpp>

#include "audio/sound_files.hpp"

#include "image/font.hpp"
#include "image/sprite_file.hpp"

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
    return failure_of([&] { const Font font{file}; });
}

}  // namespace starwake::platform
