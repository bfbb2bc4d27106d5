#include <starwake/app/save_folder.hpp>

#include <starwake/platform/storage.hpp>

#include <fmt/format.h>

namespace starwake::app {
namespace {

constexpr std::string_view lock_name = ".lock", cannot_save = "Starwake cannot save. ";

std::filesystem::path aside_name(std::filesystem::path file, int number) {
    return file += fmt::format(".damaged-{}", number);
}

}  // namespace

SaveFolder::SaveFolder(std::optional<std::filesystem::path> root) : root_(std::move(root)) {
    if (!root_) untold_.emplace_back("Starwake cannot save: it has no folder that it may write to.");
    // The player is told before a run, not after it.
    attempt_locked("", [](const std::filesystem::path& /*root*/) {});
    // They are told again when something is really not saved.
    made_.clear();
}

bool SaveFolder::attempt(const std::filesystem::path& name, const Work& work) {
    if (!root_) return false;
    const std::filesystem::path file = name.empty() ? *root_ : *root_ / name;
    try {
        work(file);
        return true;
    } catch (const std::filesystem::filesystem_error& failure) {
        complain(file, failure.code().message(), cannot_save);
    } catch (const std::runtime_error& failure) {
        complain(file, failure.what(), cannot_save);
    } catch (const std::bad_alloc&) {
        complain(file, "there is not enough memory", cannot_save);
    }
    return false;
}

bool SaveFolder::attempt_locked(const std::filesystem::path& name, const Work& work) {
    return attempt(name, [&](const std::filesystem::path& file) {
        const platform::FileLock lock{*root_ / lock_name};
        work(file);
    });
}

void SaveFolder::remove_stale_drafts() {
    // Everything in these folders is written under the lock, so no draft that is found under it is in use.
    attempt_locked("", [](const std::filesystem::path& root) {
        for (const char* folder : {".", "replays/recent", "replays/kept"})
            platform::remove_drafts(root / folder);
    });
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
    const std::scoped_lock lock{mutex_};
    // One full disk makes many files fail, and is told once.
    if (made_.insert(lead.empty() ? text : std::string{cause}).second) untold_.push_back(std::move(text));
}

std::vector<std::string> SaveFolder::take_complaints() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(untold_, {});
}

}  // namespace starwake::app
