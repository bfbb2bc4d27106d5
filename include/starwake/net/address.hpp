#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace starwake::net {

/// An IPv4 address and a UDP port.
struct Address {
    std::uint32_t ip = 0;  ///< The first number of the dotted form is the highest byte.
    std::uint16_t port = 0;

    auto operator<=>(const Address&) const = default;
};

inline constexpr std::uint32_t loopback_ip = 0x7F000001;

/// An address as people write it, which may need a lookup.
struct NamedAddress {
    std::string name;
    std::uint16_t port = 0;
};

enum class AddressScope : std::uint8_t {
    unusable,  ///< It names no single machine.
    loopback,
    local,    ///< It is private or link-local.
    carrier,  ///< It is behind a provider's NAT, or on a private network such as Tailscale.
    internet,
};

AddressScope scope_of(std::uint32_t ip);
std::string ip_text(std::uint32_t ip);
std::string to_string(Address address);

/// Reads four numbers with dots between them.
std::optional<std::uint32_t> parse_ip(std::string_view text);
/// Reads NAME:PORT or NUMBERS:PORT. Throws NetworkError.
NamedAddress parse_named_address(std::string_view text);
/// Reads an address to listen on: NUMBERS:PORT or localhost:PORT, where port 0 takes any. Throws
/// NetworkError.
Address parse_listen_address(std::string_view text);

}  // namespace starwake::net
