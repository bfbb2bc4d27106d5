#pragma once

#include <filesystem>
#include <optional>
#include <string>

/// Each function gives the cause if the file cannot be used, and needs no display or audio device.
namespace starwake::platform {

/// An SVG is parsed but not drawn, so this is much quicker than decode_image.
std::optional<std::string> sprite_fault(const std::filesystem::path& file);
/// Draws a sprite that has no sprite_fault, and so finds an SVG that takes too long.
std::optional<std::string> drawing_fault(const std::filesystem::path& file);
std::optional<std::string> sound_fault(const std::filesystem::path& file);
/// Opens the sound without decoding it, so it misses damage further in.
std::optional<std::string> sound_header_fault(const std::filesystem::path& file);
/// Opens the track without decoding all of it.
std::optional<std::string> music_fault(const std::filesystem::path& file);
std::optional<std::string> font_fault(const std::filesystem::path& file);

}  // namespace starwake::platform
