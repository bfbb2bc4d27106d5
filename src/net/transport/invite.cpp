#include <starwake/net/invite.hpp>
#include <starwake/net/network_error.hpp>

#include "crypto.hpp"

namespace starwake::net {
namespace {

using transport::pack;
using transport::take_field;

constexpr std::string_view invite_mark = "SWK";
constexpr char invite_version = '1';
/// This is Crockford's base 32, which has no letters that look like digits.
constexpr std::string_view invite_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t pasted_size_limit = std::size_t{64} << 10U;
constexpr std::size_t invite_checksum_size = 3;

constexpr unsigned has_local = 1;
constexpr unsigned has_internet = 2;
constexpr unsigned has_room = 4;

std::string to_base32(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 5; count -= 5) text += invite_alphabet[(bits >> (count - 5)) & 31U];
    }
    if (count > 0) text += invite_alphabet[(bits << (5 - count)) & 31U];
    return text;
}

/// A letter that is not of the alphabet gives bytes that do not encode to the same text.
std::string from_base32(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char letter : text) {
        bits = bits << 5U | static_cast<unsigned>(invite_alphabet.find(letter) & 31U);
        for (count += 5; count >= 8; count -= 8) bytes += static_cast<char>(bits >> (count - 8));
    }
    return bytes;
}

std::string capitals_and_digits(std::string_view text) {
    std::string kept;
    for (char c : text) {
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
        if (c == 'O') c = '0';
        if (c == 'I' || c == 'L') c = '1';
        if ((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')) kept += c;
    }
    return kept;
}

/// Reads the invite at the start of the text, which begins with the mark. Returns the fault, if there is one.
std::optional<NetworkFault> read_invite(std::string_view text, Invite& invite) {
    if (text.size() == invite_mark.size()) return NetworkFault::cut_invite;
    const char version = text[invite_mark.size()];
    if (version > invite_version && version <= '9') return NetworkFault::newer_invite;
    if (version != invite_version) return NetworkFault::no_invite;

    const std::string bytes = from_base32(text.substr(invite_mark.size() + 1, 128));
    std::string_view rest = bytes;
    std::uint8_t parts = 0;
    bool whole = take_field(rest, parts) && take_field(rest, invite.key);
    if ((parts & has_local) != 0) whole = whole && take_field(rest, invite.local.emplace());
    if ((parts & has_internet) != 0) whole = whole && take_field(rest, invite.internet.emplace());
    if ((parts & has_room) != 0) {
        RelayRoom& room = invite.room.emplace();
        whole = whole && take_field(rest, room.relay) && take_field(rest, room.id);
    }
    if (!whole || rest.size() < invite_checksum_size) return NetworkFault::cut_invite;
    if (!text.starts_with(invite_code(invite))) return NetworkFault::mistyped_invite;
    return std::nullopt;
}

const char* invite_fault_text(NetworkFault fault) {
    switch (fault) {
        case NetworkFault::cut_invite:
            return "the invite code is cut short: copy the whole of it again";
        case NetworkFault::mistyped_invite:
            return "the invite code has a wrong or missing character: copy it again";
        case NetworkFault::newer_invite:
            return "the invite code is from a newer Starwake: update yours to join";
        default:
            return "that is not an invite code: one starts with SWK";
    }
}

}  // namespace

std::string invite_code(const Invite& invite) {
    const unsigned parts =
        (invite.local ? has_local : 0) | (invite.internet ? has_internet : 0) | (invite.room ? has_room : 0);
    std::string bytes = pack(static_cast<std::uint8_t>(parts), invite.key);
    if (invite.local) bytes += pack(*invite.local);
    if (invite.internet) bytes += pack(*invite.internet);
    if (invite.room) bytes += pack(invite.room->relay, invite.room->id);
    return pack(invite_mark, invite_version,
                to_base32(pack(bytes, transport::digest<invite_checksum_size>("invite", bytes))));
}

Invite parse_invite(std::string_view text) {
    const std::string kept = capitals_and_digits(text.substr(0, pasted_size_limit));
    NetworkFault first_fault = NetworkFault::no_invite;
    for (auto at = kept.find(invite_mark); at != std::string::npos; at = kept.find(invite_mark, at + 1)) {
        Invite invite;
        const auto fault = read_invite(std::string_view{kept}.substr(at), invite);
        if (!fault) return invite;
        if (first_fault == NetworkFault::no_invite) first_fault = *fault;
    }
    throw NetworkError{first_fault, invite_fault_text(first_fault)};
}

}  // namespace starwake::net
