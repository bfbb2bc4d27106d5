#pragma once

#include "transport/crypto.hpp"

namespace starwake::net::transport {

/// Returns one of 409,600 words such as "amber-falcon-42", which tells nothing of the key.
std::string check_word(const Key& key);

}  // namespace starwake::net::transport
