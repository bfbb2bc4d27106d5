#include <starwake/platform/draft_file.hpp>

#include <starwake/base/utf8.hpp>

#include "saving.hpp"
#include "system_calls.hpp"

#include <fmt/format.h>

#include <random>
#include <utility>

namespace starwake::platform {
namespace {

std::filesystem::path behind_links(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(file, error);
    return error ? file : real;
}

std::filesystem::path hidden_name_beside(const std::filesystem::path& file) {
    return file.parent_path() /
           fmt::format(".starwake-{}-{:08x}.tmp", system::process_id(), std::random_device{}());
}

/// "film.mp4" gives "film-2.mp4", or the first such name that is free.
std::filesystem::path free_name_beside(const std::filesystem::path& file) {
    for (int number = 2;; ++number) {
        std::filesystem::path name = file.parent_path() / file.stem();
        name.concat(fmt::format("-{}", number)).concat(file.extension().native());
        std::error_code ignored;
        if (!std::filesystem::exists(std::filesystem::symlink_status(name, ignored))) return name;
    }
}

}  // namespace

DraftFile::DraftFile(const std::filesystem::path& target) : target_{behind_links(target)} {
    make_folder_of(target_);
    descriptor_ = system::open_nameless(target_.parent_path() / ".");
    if (descriptor_ >= 0) return;
    name_ = hidden_name_beside(target_);
    descriptor_ = system::open_for_writing(name_);
    if (descriptor_ < 0) fail_to_save(last_system_error());
}

DraftFile::~DraftFile() {
    if (descriptor_ >= 0) system::close(descriptor_);
    std::error_code ignored;
    if (!name_.empty()) std::filesystem::remove(name_, ignored);
}

void DraftFile::write(std::string_view bytes) {
    if (!system::write_all(descriptor_, bytes)) fail_to_save(last_system_error());
}

std::filesystem::path DraftFile::share() {
    return name_.empty() ? system::share_nameless(descriptor_) : name_;
}

void DraftFile::replace_target(IfBlocked if_blocked) {
    finish_writing();
    if (!system::replace(name_, target_)) {
        const std::error_code error = last_system_error();
        if (if_blocked == IfBlocked::discard) fail_to_save(error);
        throw Failure{fmt::format("cannot be replaced ({}), so the new file is at {}", error.message(),
                                  to_utf8(keep_beside_target()))};
    }
    name_.clear();
    system::flush_folder(target_.parent_path());
}

void DraftFile::finish_writing() {
    if (!system::flush_to_disk(descriptor_)) fail_to_save(last_system_error());
    if (name_.empty()) {
        // Only a rename can replace a file, and that needs a name to start from.
        std::filesystem::path name = hidden_name_beside(target_);
        if (!system::name_nameless(descriptor_, name)) fail_to_save(last_system_error());
        name_ = std::move(name);
    }
    if (!system::close(std::exchange(descriptor_, -1))) fail_to_save(last_system_error());
}

std::filesystem::path DraftFile::keep_beside_target() {
    const std::filesystem::path draft = std::exchange(name_, {});
    const std::filesystem::path visible = free_name_beside(target_);
    return system::replace(draft, visible) ? visible : draft;
}

}  // namespace starwake::platform
