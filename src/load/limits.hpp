#pragma once
// These limit what a mod may hold. Each is far above real use, and docs/mod-reference.md states them all.

#include <cstddef>
#include <cstdint>
#include <string>

#include <starwake/load/pattern_file.hpp>

namespace starwake::load::limits {

inline constexpr std::uintmax_t mebibyte = 1 << 20;

inline constexpr std::uintmax_t definition_bytes = largest_pattern_file;
inline constexpr std::uintmax_t image_bytes = 64 * mebibyte;  // This holds for sounds and fonts too.
inline constexpr std::uintmax_t music_bytes = 256 * mebibyte;
inline constexpr std::uintmax_t all_definition_bytes = 64 * mebibyte;

inline constexpr std::size_t folder_entries = 20'000;  // This counts those of its subfolders too.
inline constexpr int folder_nesting = 8;
inline constexpr std::uintmax_t zip_bytes =
    1024 * mebibyte;  // This counts the files that are read, unpacked.
inline constexpr std::size_t zip_entries = 200'000;
inline constexpr std::size_t zip_name_bytes = 1024;
inline constexpr std::size_t definitions_of_a_kind = 10'000;
inline constexpr std::size_t all_paths = 60'000;
inline constexpr std::size_t all_pattern_operations = 4'000'000;
inline constexpr std::int64_t all_wall_rows = 2'000'000;
inline constexpr std::uintmax_t all_wall_bytes = 256 * mebibyte;

inline constexpr std::size_t text_bytes = 2000;
inline constexpr std::size_t list_items = 256;  // This holds for any list with no limit of its own.
inline constexpr std::size_t background_layers = 8;
inline constexpr std::size_t phases = 32;
inline constexpr std::size_t guns = 64;
inline constexpr std::size_t parts = 512;
inline constexpr int part_nesting = 4;
inline constexpr std::size_t waves = 20'000;
inline constexpr std::size_t arrivals = 100'000;
inline constexpr std::size_t all_arrivals = 2'000'000;
inline constexpr std::size_t repeating_arrivals = 1000;
inline constexpr std::size_t group_arrivals = 256;
inline constexpr std::size_t variables = 64;  // This holds for each of the run, a stage and a monster.
inline constexpr std::size_t variable_name_bytes = 40;
inline constexpr double variable_size = 1e15;
inline constexpr std::size_t stage_triggers = 1024;
inline constexpr std::size_t monster_triggers = 128;  // This counts those of its phases too.
inline constexpr std::size_t spoken_bytes = 300;

inline constexpr std::uintmax_t cover_picture_bytes = 8 * mebibyte;
inline constexpr std::size_t clears = 256;
inline constexpr std::uintmax_t all_clear_bytes = 64 * mebibyte;

inline std::string over_bytes(std::uintmax_t limit) {
    return "over the limit of " + std::to_string(limit / mebibyte) + " MiB";
}

}  // namespace starwake::load::limits
