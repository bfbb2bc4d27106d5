#include <starwake/platform/process.hpp>

#include "system_calls.hpp"

#include <cerrno>
#include <optional>
#include <system_error>

namespace starwake::platform {

struct ChildProcess::State {
    system::Child child;
    std::optional<int> status;
};

ChildProcess::ChildProcess(const std::vector<std::string>& arguments) : state_(std::make_unique<State>()) {
    const std::string& program = arguments.at(0);
    state_->child = system::start(arguments);
    if (state_->child.input >= 0) return;
    const int error = errno;
    if (error == ENOENT) throw MissingProgram{program + " is not installed, or not on the PATH"};
    throw Failure{program + " cannot be started (" + std::generic_category().message(error) + ")"};
}

ChildProcess::~ChildProcess() {
    if (!state_->status) system::terminate(state_->child);
    finish();
}

bool ChildProcess::write(std::string_view bytes) {
    return !state_->status && system::write_all(state_->child.input, bytes);
}

int ChildProcess::finish() {
    std::optional<int>& status = state_->status;
    if (!status) {
        system::close(state_->child.input);
        status = system::wait_for(state_->child);
    }
    return *status;
}

}  // namespace starwake::platform
