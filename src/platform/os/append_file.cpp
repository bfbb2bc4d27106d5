#include <starwake/platform/append_file.hpp>

#include <starwake/platform/failure.hpp>

#include "system_calls.hpp"

#include <cerrno>

namespace starwake::platform {
namespace {

Failure append_failure(int error) {
    return Failure{"cannot be saved (" + std::generic_category().message(error) + ")"};
}

}  // namespace

AppendFile::AppendFile(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    descriptor_ = system::open_for_writing(file);
    if (descriptor_ < 0) throw append_failure(errno);
    if (!system::try_lock(descriptor_)) {
        const int error = errno;
        system::close(descriptor_);
        throw append_failure(error);
    }
    system::flush_folder(file.parent_path());
}

AppendFile::~AppendFile() {
    system::close(descriptor_);
}

void AppendFile::append(std::string_view bytes) {
    if (!system::seek(descriptor_, size_) || !system::write_all(descriptor_, bytes) ||
        !system::flush_to_disk(descriptor_)) {
        throw append_failure(errno);
    }
    size_ += std::ssize(bytes);
}

bool AppendFile::is_in_use(const std::filesystem::path& file) {
    const int descriptor = system::open_existing(file);
    if (descriptor < 0) return false;
    const bool free = system::try_lock(descriptor);
    system::close(descriptor);
    return !free;
}

}  // namespace starwake::platform
