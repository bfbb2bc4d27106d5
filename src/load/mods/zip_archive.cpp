#include "zip_archive.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <array>

#include <starwake/base/failure.hpp>
#include <starwake/base/utf8.hpp>

namespace starwake::load {
namespace {

std::string describe_zip_error(zip_error_t* error) {
    switch (zip_error_code_zip(error)) {
        case ZIP_ER_NOZIP:
            return "this is not a zip, or it is cut off; get a whole copy";
        case ZIP_ER_NOPASSWD:
        case ZIP_ER_ENCRNOTSUPP:
            return "this is encrypted; unpack the zip with its password, and use the folder";
        case ZIP_ER_COMPNOTSUPP:
            return "this is compressed in a way that the game cannot read; unpack the zip, and use the "
                   "folder";
        case ZIP_ER_NOENT:
        case ZIP_ER_OPEN:
        case ZIP_ER_OPNOTSUPP:
            return fmt::format("cannot be read ({})", zip_error_strerror(error));
        default:
            return fmt::format("the zip is damaged ({}); get a whole copy", zip_error_strerror(error));
    }
}

zip_t* open_zip(const std::filesystem::path& file) {
    int code = 0;
    // On Windows too, libzip takes the path as UTF-8.
    if (zip_t* archive = zip_open(to_utf8(file).c_str(), ZIP_RDONLY, &code)) return archive;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = describe_zip_error(&error);
    zip_error_fini(&error);
    throw Failure{cause};
}

struct CloseZipFile {
    void operator()(zip_file_t* file) const { zip_fclose(file); }
};

}  // namespace

ZipArchive::ZipArchive(const std::filesystem::path& file) : zip_{open_zip(file), zip_discard} {}

std::uint64_t ZipArchive::entry_count() const {
    return static_cast<std::uint64_t>(zip_get_num_entries(zip_.get(), 0));
}

ZipEntry ZipArchive::entry(std::uint64_t index) const {
    zip_stat_t status;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    const char* stored_name = zip_get_name(zip_.get(), index, ZIP_FL_ENC_RAW);
    if (stored_name == nullptr || zip_stat_index(zip_.get(), index, 0, &status) != 0 ||
        zip_file_get_external_attributes(zip_.get(), index, 0, &system, &attributes) != 0) {
        throw Failure{describe_zip_error(zip_get_error(zip_.get()))};
    }
    constexpr zip_uint32_t unix_link = 0xA;  // This is in the top four bits.
    return {.index = index,
            .name = status.name,
            .name_guessed = std::string_view{stored_name} != status.name,
            .is_link = system == ZIP_OPSYS_UNIX && attributes >> 28U == unix_link,
            .size = status.size,
            .checksum = status.crc};
}

void ZipArchive::read(const ZipEntry& entry, const std::function<void(std::string_view)>& take) const {
    const std::unique_ptr<zip_file_t, CloseZipFile> file{zip_fopen_index(zip_.get(), entry.index, 0)};
    if (!file) throw Failure{describe_zip_error(zip_get_error(zip_.get()))};
    std::array<char, 1 << 16> piece;
    // libzip compares the checksum in the read that finds the end.
    for (std::uint64_t left = entry.size;;) {
        const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size());
        if (count < 0) throw Failure{describe_zip_error(zip_file_get_error(file.get()))};
        const auto size = static_cast<std::size_t>(count);
        if (size == 0 && left == 0) return;
        if (size == 0 || size > left)
            throw Failure{"the zip is damaged (a file is not of the size that it states); get a whole copy"};
        left -= size;
        take({piece.data(), size});
    }
}

}  // namespace starwake::load
