#include <starwake/base/read_file.hpp>

#include <cerrno>
#include <fstream>

namespace starwake {
namespace {

[[noreturn]] void fail_to_open(const std::error_code& error) {
    throw Failure{"cannot be read (" + error.message() + ")"};
}

[[noreturn]] void fail_before_end() {
    throw Failure{"cannot be read to its end; try again"};
}

}  // namespace

std::string read_file(const std::filesystem::path& file, std::uintmax_t limit) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) fail_to_open(error);
    if (size > limit) {
        throw Failure{"the file has " + std::to_string(size) + " bytes, and the limit is " +
                      std::to_string(limit)};
    }
    std::string bytes = read_file_prefix(file, size);
    if (bytes.size() < size) fail_before_end();
    return bytes;
}

std::string read_file_prefix(const std::filesystem::path& file, std::uintmax_t count) {
    std::ifstream stream{file, std::ios::binary};
    if (!stream) fail_to_open({errno, std::generic_category()});
    std::string bytes(count, '\0');
    if (!stream.read(bytes.data(), std::ssize(bytes)) && !stream.eof()) fail_before_end();
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

}  // namespace starwake
