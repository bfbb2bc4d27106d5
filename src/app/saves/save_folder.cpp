#include <starwake/app/save_folder.hpp>
#include <starwake/language/tr.hpp>

#include <starwake/platform/storage.hpp>

#include <fmt/format.h>

namespace starwake::app {
namespace {

constexpr std::string_view lock_name = ".lock";

std::filesystem::path aside_name(std::filesystem::path file, int number) {
    return file += fmt::format(".damaged-{}", number);
}

}  // namespace

SaveFolder::SaveFolder(std::optional<std::filesystem::path> root) : root_(std::move(root)) {
    if (!root_) untold_.emplace_back(tr("Starwake cannot save: it has no folder that it may write to."));
    // The player is told before a run, not after it.
    attempt_locked("", [](const std::filesystem::path& /*root*/) {});
}

bool SaveFolder::attempt(const std::filesystem::path& name, const Work& work) {
    if (!root_) return false;
    const std::filesystem::path file = name.empty() ? *root_ : *root_ / name;
    try {
        work(file);
        return true;
    } catch (const std::filesystem::filesystem_error& failure) {
        report_failure(file, failure.code().message());
    } catch (const std::runtime_error& failure) {
        report_failure(file, failure.what());
    } catch (const std::bad_alloc&) {
        report_failure(file, "there is not enough memory");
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
    complain(file, tr("{0}; it was set aside as {1}", cause, to_utf8(aside_name(file, number).filename())));
}

bool SaveFolder::has_set_aside(const std::filesystem::path& name) const {
    std::error_code ignored;
    return root_ && std::filesystem::exists(aside_name(*root_ / name, 1), ignored);
}

void SaveFolder::complain(const std::filesystem::path& file, std::string_view cause) {
    std::string text = fmt::format("{}: {}", to_utf8(file), cause);
    const std::scoped_lock lock{mutex_};
    if (made_.insert(text).second) untold_.push_back(std::move(text));
}

void SaveFolder::report_failure(const std::filesystem::path& file, const std::string& cause) {
    const std::scoped_lock lock{mutex_};
    // One full disk makes many files fail, and is told of once.
    if (causes_told_.insert(cause).second)
        untold_.push_back(tr("Starwake cannot save. {0}: {1}", to_utf8(file), cause));
}

void SaveFolder::report_failures_again() {
    const std::scoped_lock lock{mutex_};
    causes_told_.clear();
}

std::vector<std::string> SaveFolder::take_complaints() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(untold_, {});
}

}  // namespace starwake::app
