#include <starwake/platform/directory_notifier.hpp>

#if defined(__linux__)
#include <sys/inotify.h>
#include <unistd.h>

#include <cerrno>
#elif defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#endif

namespace starwake::platform {
namespace {

/// A file is often saved by replacing it, which only its folder sees.
[[maybe_unused]] std::filesystem::path folder_to_watch(const std::filesystem::path& root) {
    std::error_code ignored;
    const std::filesystem::path path = std::filesystem::absolute(root, ignored);
    return std::filesystem::is_regular_file(path, ignored) ? path.parent_path() : path;
}

}  // namespace

#if defined(__linux__)

struct DirectoryNotifier::State {
    explicit State(std::vector<std::filesystem::path> folders) : roots(std::move(folders)) { listen(); }
    ~State() {
        if (queue >= 0) close(queue);
    }

    /// Listening to a folder a second time changes nothing.
    void listen() {
        constexpr std::uint32_t changes =
            IN_ONLYDIR | IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_MOVE_SELF;
        const auto listen_to = [this](const std::filesystem::path& folder) {
            if (inotify_add_watch(queue, folder.c_str(), changes) < 0 && errno == ENOSPC) refused = true;
        };
        for (const std::filesystem::path& root : roots) {
            listen_to(folder_to_watch(root));
            std::error_code error;
            for (std::filesystem::recursive_directory_iterator at{root, error}, end; at != end;
                 at.increment(error)) {
                if (at->path().filename().native().starts_with('.')) {
                    at.disable_recursion_pending();
                } else if (std::error_code missing; at->is_directory(missing)) {
                    listen_to(at->path());
                }
            }
        }
    }

    bool changed() {
        if (refused) return true;
        bool any = false;
        for (char events[4096]; read(queue, events, sizeof events) > 0;) any = true;
        // The change may be a new folder.
        if (any) listen();
        return any;
    }

    std::vector<std::filesystem::path> roots;
    int queue = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    bool refused = queue < 0;
};

#elif defined(_WIN32)

struct DirectoryNotifier::State {
    explicit State(const std::vector<std::filesystem::path>& folders) {
        constexpr DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                                  FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE;
        for (const std::filesystem::path& folder : folders) {
            std::error_code ignored;
            const HANDLE handle = FindFirstChangeNotificationW(
                folder_to_watch(folder).c_str(), std::filesystem::is_directory(folder, ignored), changes);
            refused = refused || handle == INVALID_HANDLE_VALUE;
            if (handle != INVALID_HANDLE_VALUE) handles.push_back(handle);
        }
    }
    ~State() {
        for (const HANDLE handle : handles) FindCloseChangeNotification(handle);
    }

    bool changed() {
        bool any = refused;
        for (const HANDLE handle : handles) {
            if (WaitForSingleObject(handle, 0) == WAIT_TIMEOUT) continue;
            FindNextChangeNotification(handle);
            any = true;
        }
        return any;
    }

    std::vector<HANDLE> handles;
    bool refused = false;
};

#else

struct DirectoryNotifier::State {
    explicit State(const std::vector<std::filesystem::path>&) {}
    bool changed() { return true; }
};

#endif

DirectoryNotifier::DirectoryNotifier(std::vector<std::filesystem::path> folders)
    : state_(std::make_unique<State>(std::move(folders))) {}

DirectoryNotifier::~DirectoryNotifier() = default;

bool DirectoryNotifier::changed() {
    return state_->changed();
}

}  // namespace starwake::platform
