#pragma once
// What a relay and its clients agree on. A client asks for a cookie, and sends it back with a signed claim.
//
// A room is named by the hash of a key that only its host has. The host also gives the relay a second key,
// which every holder of the invite can sign with, and so asks for a pair with exactly those.

#include <starwake/net/invite.hpp>

#include "transport/crypto.hpp"

namespace starwake::net::transport {

/// A client's answers repeat it, so that someone who sees none of its traffic cannot forge them.
using RelayNonce = Bytes<8>;

enum class RelayVerdict : std::uint8_t { ready, full, no_such_game };

inline RoomId room_of(const Key& host) {
    return digest<sizeof(RoomId)>("room", host);
}

/// The serial number rises with each claim, so that an old one cannot move the room back to an old address.
inline std::string host_claim(const Tag& cookie, const Key& host, const Key& guests, std::uint32_t serial) {
    return pack(Kind::relay_host, cookie, host, guests, serial);
}

inline std::string guest_claim(const Tag& cookie, const RoomId& room) {
    return pack(Kind::relay_join, cookie, room);
}

}  // namespace starwake::net::transport
