#include <starwake/app/save_folder.hpp>

#include <starwake/platform/storage.hpp>
#include <starwake/replay/replay_file.hpp>

#include <fmt/format.h>

namespace starwake::app {
namespace {

std::filesystem::path aside_name(std::filesystem::path file, int number) {
    return file += fmt::format(".damaged-{}", number);
}

}  // namespace

SaveFolder::SaveFolder(std::optional<std::filesystem::path> root) : root_(std::move(root)) {
    if (!root_) untold_.emplace_back("Starwake cannot save: it has no folder that it may write to.");
    // The player is told before a run, not after it.
    attempt(lock_name, [](const std::filesystem::path& file) { const platform::FileLock lock{file}; });
}

bool SaveFolder::attempt(const std::filesystem::path& name,
                         const std::function<void(const std::filesystem::path&)>& work) {
    if (!root_) return false;
    try {
        work(*root_ / name);
        return true;
    } catch (const platform::Failure& failure) {
        complain(*root_ / name, failure.what(), "Starwake cannot save. ");
    } catch (const replay::BadReplay& too_large) {
        complain(*root_ / name, too_large.what(), "Starwake cannot save. ");
    } catch (const std::filesystem::filesystem_error& failure) {
        complain(*root_ / name, failure.code().message(), "Starwake cannot save. ");
    }
    return false;
}

void SaveFolder::set_aside(const std::filesystem::path& file, std::string_view cause) {
    int number = 1;
    while (std::filesystem::exists(aside_name(file, number))) ++number;
    std::filesystem::rename(file, aside_name(file, number));
    complain(file,
             fmt::format("{}; it was set aside as {}", cause, to_utf8(aside_name(file, number).filename())));
}

bool SaveFolder::has_set_aside(const std::filesystem::path& name) const {
    std::error_code ignored;
    return root_ && std::filesystem::exists(aside_name(*root_ / name, 1), ignored);
}

void SaveFolder::complain(const std::filesystem::path& file, std::string_view cause, std::string_view lead) {
    std::string text = fmt::format("{}{}: {}", lead, to_utf8(file), cause);
    if (made_.insert(text).second) untold_.push_back(std::move(text));
}

}  // namespace starwake::app
