#include <starwake/platform/storage.hpp>

#include <starwake/platform/draft_file.hpp>

#include "saving.hpp"
#include "sdl.hpp"
#include "system_calls.hpp"

#include <fstream>

namespace starwake::platform {
namespace {

std::optional<std::filesystem::path> folder_from_sdl(char* text) {
    const Owned<char, SDL_free> owned{text};
    if (!owned) return std::nullopt;
    // SDL ends its folders with a separator.
    return path_from_utf8(owned.get()).parent_path();
}

}  // namespace

std::optional<std::filesystem::path> preference_folder() {
    return folder_from_sdl(SDL_GetPrefPath("", "starwake"));
}

std::filesystem::path data_folder() {
    const auto folder = folder_from_sdl(SDL_GetBasePath());
    if (!folder) fail_with_sdl_error("the program cannot find its own folder");
    return system::data_folder_of(*folder);
}

bool is_device(const std::filesystem::path& file) {
    // Windows puts its devices under this prefix, and the status of one does not show what it is.
    std::error_code missing;
    return std::filesystem::is_other(file, missing) ||
           to_utf8(std::filesystem::absolute(file, missing)).starts_with(R"(\\.\)");
}

void write_atomically(const std::filesystem::path& file, std::string_view bytes) {
    if (is_device(file)) {
        std::ofstream device{file, std::ios::binary};
        if (!device.write(bytes.data(), std::ssize(bytes)).flush()) fail_to_save(last_system_error());
        return;
    }
    DraftFile draft{file};
    draft.write(bytes);
    draft.replace_target();
}

void remove_drafts(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator{folder, ignored}) {
        if (to_utf8(file.filename()).starts_with(".starwake-") && file.extension() == ".tmp")
            std::filesystem::remove(file, ignored);
    }
}

FileLock::FileLock(const std::filesystem::path& file) {
    make_folder_of(file);
    descriptor_ = system::open_for_writing(file);
    if (descriptor_ < 0) fail_to_save(last_system_error());
    if (!system::lock(descriptor_)) {
        const std::error_code error = last_system_error();
        system::close(descriptor_);
        fail_to_save(error);
    }
}

FileLock::~FileLock() {
    system::close(descriptor_);
}

}  // namespace starwake::platform
