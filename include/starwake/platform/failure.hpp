#pragma once

#include <stdexcept>

namespace starwake::platform {

/// What this layer throws. Its text is a cause in words for the user; the caller adds the file's path.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace starwake::platform
