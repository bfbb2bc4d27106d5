#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include <starwake/base/folders.hpp>

struct zip;

namespace starwake::load {

struct ZipEntry {
    std::uint64_t index = 0;
    std::string name;           ///< This is UTF-8, and is not checked in any way.
    bool name_guessed = false;  ///< It was not stored as UTF-8, and has been read as code page 437.
    bool is_link = false;
    std::uint64_t size = 0;  ///< This is only what the zip claims.
    std::uint32_t checksum = 0;
};

/// A zip that is open for reading. Everything here throws Failure.
class ZipArchive {
public:
    explicit ZipArchive(const std::filesystem::path& file);

    std::uint64_t entry_count() const;
    ZipEntry entry(std::uint64_t index) const;

    /// Hands over the contents piece by piece, and never more of them than the entry's size.
    void read(const ZipEntry& entry, const std::function<void(std::string_view)>& take) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> zip_;
};

}  // namespace starwake::load
