#pragma once
// Only source files include this, since on Windows it brings in the system's macros.

#include <starwake/base/failure.hpp>
#include <starwake/net/address.hpp>

#include <enet/enet.h>

namespace starwake::net::transport {

inline void start_enet() {
    static const bool started = enet_initialize() == 0;
    if (!started) throw Failure{"the system's network is not available"};
}

inline ENetAddress to_enet(Address address) {
    return {ENET_HOST_TO_NET_32(address.ip), address.port};
}

inline Address from_enet(const ENetAddress& address) {
    return {ENET_NET_TO_HOST_32(address.host), address.port};
}

inline ENetBuffer enet_buffer(const char* bytes, std::size_t size) {
    // The order of the members differs between systems.
    ENetBuffer buffer;
    buffer.data = const_cast<char*>(bytes);
    buffer.dataLength = size;
    return buffer;
}

}  // namespace starwake::net::transport
