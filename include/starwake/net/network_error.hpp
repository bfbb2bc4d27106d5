#pragma once

#include <cstdint>
#include <string>

#include <starwake/base/user_error.hpp>

namespace starwake::net {

enum class NetworkFault : std::uint8_t {
    bad_address,
    ipv6_address,
    cannot_listen,  ///< The port is taken, or the address is not this machine's.
    no_invite,      ///< The text holds nothing like an invite code.
    cut_invite,
    mistyped_invite,
    newer_invite,
};

/// The text is English, for the command line. Screens describe() the fault.
class NetworkError : public UserError {
public:
    NetworkError(NetworkFault cause, const std::string& text) : UserError{text}, fault{cause} {}

    NetworkFault fault;
};

}  // namespace starwake::net
