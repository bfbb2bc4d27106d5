#include <starwake/platform/validate_assets.hpp>

#include "audio/sound_device.hpp"

#include "image/sprite_file.hpp"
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

std::optional<std::string> sound_fault(const std::filesystem::path& file) {
    return failure_of([&] {
        const auto device = SoundDevice::any();
        decode_sound(file, longest_effect_seconds);
    });
}

std::optional<std::string> music_fault(const std::filesystem::path& file) {
    return failure_of([&] {
        const auto device = SoundDevice::any();
        open_music(file);
    });
}

std::optional<std::string> font_fault(const std::filesystem::path& file) {
    return failure_of([&] { read_typeface(file); });
}

}  // namespace starwake::platform
