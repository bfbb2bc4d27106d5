#pragma once
// The bytes of a replay file, which docs/formats.md describes.

#include <starwake/replay/replay.hpp>

namespace starwake::replay {

inline constexpr std::size_t file_size_limit = std::size_t{64} << 20U;
inline constexpr std::size_t unpacked_size_limit = std::size_t{256} << 20U;

/// Writes the newest format. Throws BadReplay for a run that is too long or too large.
std::string encode(const Replay& replay);

/// Both read every format, and throw BadReplay for a file that is damaged, cut off, too large, newer or no
/// replay at all.
Replay decode(std::string_view bytes);
Header decode_header(std::string_view bytes);
/// Reads the header from the start of a file, with no test of the checksum. Throws BadReplay.
Header peek_header(std::string_view start);

/// Tells one replay file from another, whatever they are called.
std::uint64_t checksum_of(std::string_view bytes);

}  // namespace starwake::replay
