#pragma once

#include <stdexcept>

namespace starwake {

/// Something that the user asked for cannot be done. The window shows the text, and the game goes on.
class UserError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace starwake
