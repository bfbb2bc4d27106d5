#include <starwake/base/read_file.hpp>
#include <starwake/platform/append_file.hpp>
#include <starwake/platform/draft_file.hpp>
#include <starwake/platform/stop_requests.hpp>
#include <starwake/platform/storage.hpp>

#include "fixtures.hpp"
#include "os/system_calls.hpp"
#include "sdl.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace starwake::platform {
namespace {

/// Runs `work` in a copy of this process, whose status is what it returns.
pid_t in_another_process(auto work) {
    const pid_t id = fork();
    if (id == 0) _exit(work());
    return id;
}

int status_of(pid_t id) {
    int status = -1;
    waitpid(id, &status, 0);
    return status;
}

/// Beyond this size a write fails as on a full disk, and raises SIGXFSZ.
void limit_file_size(rlim_t bytes) {
    const rlimit size{bytes, bytes};
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_FSIZE, &size);
    setrlimit(RLIMIT_CORE, &no_core);
}

}  // namespace

TEST_CASE("a save makes its folders, whatever their names, and reads back") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.path() / path_from_utf8("σπίτι 집/scores");
    write_atomically(file, "a much longer first version");
    write_atomically(file, std::string_view{"a\0b\r\n", 5});
    CHECK(read_file(file, 5) == std::string_view{"a\0b\r\n", 5});
    CHECK_THROWS_AS(read_file(file, 4), Failure);
    CHECK_THROWS_AS(read_file(file.parent_path(), 1 << 20), Failure);
    CHECK(to_utf8(file.parent_path().filename()) == "σπίτι 집");
}

TEST_CASE("a full disk fails the save, keeps the old file and leaves nothing behind") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.write("scores", "old");
    const auto save = [&] {
        std::signal(SIGXFSZ, SIG_DFL);
        limit_file_size(100);
        try {
            write_atomically(file, std::string(1000, 'n'));
        } catch (const Failure&) {
            return 0;
        }
        return 1;
    };
    CHECK(status_of(in_another_process(save)) == 0);
    CHECK(test::read_file(file) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}

TEST_CASE("a kill in mid-write keeps the old file, and leaves nothing behind") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.write("scores", "old");
    const int status = status_of(in_another_process([&] {
        DraftFile draft{file};
        draft.write("half of the n");
        return std::raise(SIGKILL);
    }));
    CHECK(WIFSIGNALED(status));
    CHECK(test::read_file(file) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}

TEST_CASE("a save never writes into the old file") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.write("scores", "old");
    std::filesystem::create_hard_link(file, folder.path() / "before");
    write_atomically(file, "new");
    CHECK(test::read_file(file) == "new");
    CHECK(test::read_file(folder.path() / "before") == "old");
}

TEST_CASE("two threads can write to a broken pipe at once, and SIGPIPE is left as it was") {
    const auto write_in_two_threads = [] {
        std::signal(SIGPIPE, SIG_DFL);
        int ends[2];
        if (pipe(ends) != 0 || !system::close(ends[0])) return 1;
        const auto keep_writing = [&] {
            for (int i = 0; i < 20'000; ++i) {
                if (system::write_all(ends[1], "x") || errno != EPIPE) _exit(2);
            }
        };
        std::thread other{keep_writing};
        keep_writing();
        other.join();
        return std::signal(SIGPIPE, SIG_DFL) == SIG_DFL ? 0 : 3;
    };
    CHECK(status_of(in_another_process(write_in_two_threads)) == 0);
}

TEST_CASE("a growing file is in use, and can be read, until its process is killed") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "journal";
    const pid_t writer = in_another_process([&] {
        AppendFile growing{file};
        growing.append("one");
        return std::raise(SIGSTOP);
    });
    waitpid(writer, nullptr, WUNTRACED);
    CHECK(AppendFile::is_in_use(file));
    CHECK(test::read_file(file) == "one");
    kill(writer, SIGKILL);
    status_of(writer);
    CHECK_FALSE(AppendFile::is_in_use(file));
}

TEST_CASE("a signal ends the process again after it was listened for, unless the process is already ending") {
    const bool asked = GENERATE(false, true);
    const int status = status_of(in_another_process([&] {
        std::signal(SIGHUP, SIG_DFL);
        if (const StopRequests requests; asked) std::raise(SIGHUP);
        return std::raise(SIGHUP);
    }));
    CHECK(WIFSIGNALED(status) == !asked);
}

TEST_CASE("a save goes through a link, and fails clearly where no folder can be made") {
    const test::ScratchFolder folder;
    const std::filesystem::path real = folder.write("real", "old");
    std::filesystem::create_symlink(real, folder.path() / "link");
    write_atomically(folder.path() / "link", "new");
    CHECK(test::read_file(real) == "new");
    CHECK_THROWS_AS(write_atomically(real / "below", ""), Failure);
    CHECK_THROWS_AS(FileLock{real / "below"}, Failure);
}

TEST_CASE("two processes under a lock lose no update") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.write("tally", "");
    const auto count = [&] {
        for (int i = 0; i < 20; ++i) {
            const FileLock lock{folder.path() / "lock"};
            const std::string before = read_file(file, 100);
            usleep(200);
            write_atomically(file, before + "|");
        }
        return 0;
    };
    const pid_t other = in_another_process(count);
    count();
    CHECK(status_of(other) == 0);
    CHECK(test::read_file(file).size() == 40);
}

TEST_CASE("the preference folder is made if it can be, and the data lies beside the program") {
    const test::ScratchFolder folder;
    const test::ScopedVariable restored{"XDG_DATA_HOME", nullptr};
    // It is set through SDL, since SDL3 reads a copy of the environment.
    SDL_setenv("XDG_DATA_HOME", (folder.path() / "내 집").c_str(), 1);
    CHECK(preference_folder() == folder.path() / "내 집" / "starwake");
    SDL_setenv("XDG_DATA_HOME", folder.write("a file", "").c_str(), 1);
    CHECK_FALSE(preference_folder());
    CHECK(std::filesystem::equivalent(data_folder() / "font.ttf", test::game_font()));
}

TEST_CASE("a child gets its arguments as they are, and what is written to it") {
    const test::ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "a 'b' $(c); 한*";
    ChildProcess child{{"dd", "status=none", "of=" + to_utf8(file)}};
    const std::string bytes(300'000, 'x');
    CHECK(child.write(bytes));
    CHECK(child.finish() == 0);
    CHECK(test::read_file(file) == bytes);
}

TEST_CASE("a child that is missing or stops reading does no harm") {
    CHECK_THROWS_AS(ChildProcess{{"starwake-no-such-program"}}, MissingProgram);
    ChildProcess child{{"false"}};
    CHECK_FALSE(child.write(std::string(std::size_t{4} << 20, 'x')));
    CHECK(child.finish() == 1);
}

}  // namespace starwake::platform
