#pragma once

#include <starwake/base/failure.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::platform {

/// This is thrown when the program to start is not on the PATH.
class MissingProgram : public Failure {
public:
    using Failure::Failure;
};

/// This is another program, started with no shell, that reads what we write. It shares our standard error.
class ChildProcess {
public:
    /// The first argument is the program, looked up on the PATH; all are UTF-8. Throws Failure.
    explicit ChildProcess(const std::vector<std::string>& arguments);
    /// Ends the program if `finish` was not called.
    ~ChildProcess();

    /// Returns false once the program has stopped reading; `finish` then gives its status.
    bool write(std::string_view bytes);
    /// Closes its input, waits for it, and returns its exit status (128 and the number, after a signal).
    int finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starwake::platform
