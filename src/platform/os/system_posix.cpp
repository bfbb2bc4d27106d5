#ifndef _WIN32

#include "system_calls.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

extern char** environ;

namespace starwake::platform::system {
namespace {

auto despite_signals(auto call) {
    auto result = call();
    while (result < 0 && errno == EINTR) result = call();
    return result;
}

/// Drops the signals that a failed write raises, in this thread alone, for as long as it lives.
class QuietWrites {
public:
    QuietWrites() {
        sigemptyset(&quiet_);
        for (const int number : {SIGPIPE, SIGXFSZ}) sigaddset(&quiet_, number);
        pthread_sigmask(SIG_BLOCK, &quiet_, &usual_);
    }
    QuietWrites(const QuietWrites&) = delete;
    QuietWrites& operator=(const QuietWrites&) = delete;
    ~QuietWrites() {
        const int cause = errno;
        for (int number = 0; any_pending();) sigwait(&quiet_, &number);
        pthread_sigmask(SIG_SETMASK, &usual_, nullptr);
        errno = cause;
    }

private:
    static bool any_pending() {
        sigset_t pending;
        sigpending(&pending);
        return sigismember(&pending, SIGPIPE) == 1 || sigismember(&pending, SIGXFSZ) == 1;
    }

    sigset_t quiet_, usual_;
};

std::filesystem::path path_of_descriptor(int descriptor) {
    return "/proc/self/fd/" + std::to_string(descriptor);
}

}  // namespace

std::filesystem::path data_folder_of(const std::filesystem::path& program_folder) {
    return program_folder.parent_path() / "share" / "starwake";
}

int process_id() {
    return getpid();
}

int open_for_writing(const std::filesystem::path& file) {
    return open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
}

int open_existing(const std::filesystem::path& file) {
    return open(file.c_str(), O_RDWR | O_CLOEXEC);
}

int open_nameless([[maybe_unused]] const std::filesystem::path& folder) {
#ifdef O_TMPFILE
    // Without /proc, the file could never be given a name.
    if (access("/proc/self/fd", X_OK) == 0)
        return open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
    return -1;
}

std::filesystem::path share_nameless(int descriptor) {
    fcntl(descriptor, F_SETFD, 0);
    return path_of_descriptor(descriptor);
}

bool name_nameless(int descriptor, const std::filesystem::path& name) {
    return linkat(AT_FDCWD, path_of_descriptor(descriptor).c_str(), AT_FDCWD, name.c_str(),
                  AT_SYMLINK_FOLLOW) == 0;
}

bool replace(const std::filesystem::path& from, const std::filesystem::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

bool seek(int descriptor, std::int64_t offset) {
    return lseek(descriptor, offset, SEEK_SET) >= 0;
}

bool write_all(int descriptor, std::string_view bytes) {
    const QuietWrites quiet;
    while (!bytes.empty()) {
        const ssize_t written =
            despite_signals([&] { return write(descriptor, bytes.data(), bytes.size()); });
        if (written <= 0) break;
        bytes.remove_prefix(written);
    }
    return bytes.empty();
}

bool flush_to_disk(int descriptor) {
    return despite_signals([&] { return fsync(descriptor); }) == 0;
}

bool close(int descriptor) {
    return ::close(descriptor) == 0;
}

void flush_folder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    flush_to_disk(descriptor);
    close(descriptor);
}

bool lock(int descriptor) {
    return despite_signals([&] { return flock(descriptor, LOCK_EX); }) == 0;
}

bool try_lock(int descriptor) {
    return despite_signals([&] { return flock(descriptor, LOCK_EX | LOCK_NB); }) == 0;
}

Child start(const std::vector<std::string>& arguments) {
    std::vector<char*> argv;
    argv.reserve(arguments.size() + 1);
    for (const std::string& argument : arguments) argv.push_back(const_cast<char*>(argument.c_str()));
    argv.push_back(nullptr);

    int ends[2];
    if (pipe(ends) != 0) return {};
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    pid_t id = 0;
    const int error = posix_spawnp(&id, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (error == 0) return {id, ends[1]};
    close(ends[1]);
    errno = error;
    return {};
}

int wait_for(const Child& child) {
    int status = 0;
    if (despite_signals([&] { return waitpid(static_cast<pid_t>(child.handle), &status, 0); }) < 0) return -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void terminate(const Child& child) {
    kill(static_cast<pid_t>(child.handle), SIGTERM);
}

bool may_have_gpu() {
#ifdef __linux__
    // Mesa's drivers need a render node; NVIDIA's own and WSL's have a device of their own.
    std::error_code error;
    for (const auto& node : std::filesystem::directory_iterator{"/dev/dri", error}) {
        if (node.path().filename().string().starts_with("renderD")) return true;
    }
    return std::filesystem::exists("/dev/nvidiactl", error) || std::filesystem::exists("/dev/dxg", error);
#else
    return true;
#endif
}

}  // namespace starwake::platform::system

#endif
