#pragma once
// Writes zips byte by byte, so that they can be as odd as those that people have.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace starwake::test {

struct Zipped {
    std::string name;
    std::string bytes;
    std::uint32_t unix_mode = 0100644;
    bool encrypted = false;
    std::optional<std::uint32_t> claimed_size;
};

inline std::uint32_t zip_checksum(const std::string& bytes) {
    std::uint32_t sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ ((sum & 1U) * 0xEDB88320U);
    }
    return ~sum;
}

/// Each file, of up to 65,535 bytes, is one plain block of Deflate. No name is marked as UTF-8.
inline std::string zip_of(const std::vector<Zipped>& files) {
    const auto two = [](std::size_t n) {
        return std::string{static_cast<char>(n), static_cast<char>(n >> 8U)};
    };
    const auto four = [&](std::size_t n) { return two(n) + two(n >> 16U); };
    std::string body;
    std::string directory;
    for (const Zipped& file : files) {
        const std::string data = '\1' + two(file.bytes.size()) + two(~file.bytes.size()) + file.bytes;
        const std::string header = two(20) + two(file.encrypted ? 1 : 0) + two(8) + four(0x210000) +
                                   four(zip_checksum(file.bytes)) + four(data.size()) +
                                   four(file.claimed_size.value_or(file.bytes.size())) +
                                   two(file.name.size()) + two(0);
        directory.append("PK\1\2" + two(0x314)).append(header).append(6, '\0');
        directory.append(four(file.unix_mode << 16U)).append(four(body.size())).append(file.name);
        body.append("PK\3\4").append(header).append(file.name).append(data);
    }
    return body + directory + "PK\5\6" + four(0) + two(files.size()) + two(files.size()) +
           four(directory.size()) + four(body.size()) + two(0);
}

}  // namespace starwake::test
