#pragma once

#include <starwake/platform/audio.hpp>

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include "paths.hpp"

namespace starwake::test {

inline std::string mono_wav(const std::vector<std::int16_t>& values, std::uint32_t rate) {
    const auto size = static_cast<std::uint32_t>(values.size() * 2);
    std::string bytes;
    const auto put = [&](std::uint32_t value, int length) {
        for (int i = 0; i < length; ++i) bytes += static_cast<char>(value >> 8 * i);
    };
    bytes += "RIFF";
    put(36 + size, 4);
    bytes += "WAVEfmt ";
    for (const std::uint32_t word : {16u, 0x10001u, rate, 2 * rate, 0x100002u}) put(word, 4);
    bytes += "data";
    put(size, 4);
    for (const std::int16_t value : values) put(static_cast<std::uint16_t>(value), 2);
    return bytes;
}

/// Returns a mono WAV file that holds one level throughout, so that a mix of such files can be read off by
/// eye.
inline std::string level_wav(std::int16_t level, double seconds, std::uint32_t rate = platform::sample_rate) {
    return mono_wav(std::vector(static_cast<std::size_t>(seconds * rate), level), rate);
}

/// Returns what SDL's disk driver has written so far.
inline std::vector<std::int16_t> captured_audio(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    std::vector<std::int16_t> values(bytes.size() / 2 + 1);
    std::memcpy(values.data(), bytes.data(), bytes.size());
    return values;
}

}  // namespace starwake::test
