#include <starwake/platform/append_file.hpp>

#include <starwake/base/failure.hpp>

#include "saving.hpp"
#include "system_calls.hpp"

#include <cerrno>

namespace starwake::platform {

AppendFile::AppendFile(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    descriptor_ = system::open_for_writing(file);
    if (descriptor_ < 0) fail_to_save(last_system_error());
    if (!system::try_lock(descriptor_)) {
        const std::error_code error = last_system_error();
        system::close(descriptor_);
        fail_to_save(error);
    }
    system::flush_folder(file.parent_path());
}

AppendFile::~AppendFile() {
    system::close(descriptor_);
}

void AppendFile::append(std::string_view bytes) {
    if (!system::seek(descriptor_, size_) || !system::write_all(descriptor_, bytes) ||
        !system::flush_to_disk(descriptor_)) {
        fail_to_save(last_system_error());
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
