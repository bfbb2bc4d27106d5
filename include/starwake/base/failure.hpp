#pragma once

#include <stdexcept>

namespace starwake {

/// A file, a device or the system has failed. The text gives the cause in words for the user, and the caller
/// adds the file's path.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace starwake
