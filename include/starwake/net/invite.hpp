#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <starwake/net/address.hpp>

namespace starwake::net {

/// Admits its holder, and lets a guest tell the host from any other holder.
using InviteKey = std::array<unsigned char, 16>;
/// Names a game at a relay. It is no secret.
using RoomId = std::array<unsigned char, 12>;

struct RelayRoom {
    Address relay;
    RoomId id{};

    bool operator==(const RelayRoom&) const = default;
};

struct Invite {
    InviteKey key{};
    std::optional<Address> local;
    std::optional<Address> internet;
    std::optional<RelayRoom> room;

    bool operator==(const Invite&) const = default;
};

/// Returns one word of at most 84 capitals and digits.
std::string invite_code(const Invite& invite);
/// Finds the code in whatever was pasted with it, however it was broken up. Throws NetworkError.
Invite parse_invite(std::string_view text);

}  // namespace starwake::net
