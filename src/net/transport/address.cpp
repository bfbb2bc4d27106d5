#include <starwake/net/address.hpp>
#include <starwake/net/network_error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace starwake::net {
namespace {

template <class Number>
std::optional<Number> parse_decimal(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

NamedAddress split_address(std::string_view written) {
    std::string_view text = written;
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (std::count(text.begin(), text.end(), ':') > 1 && text.find("://") == std::string_view::npos) {
        throw NetworkError{
            NetworkFault::ipv6_address,
            fmt::format("'{}' looks like an IPv6 address, and online play has only IPv4", text)};
    }
    const std::size_t colon = text.find(':');
    const std::string_view name = text.substr(0, colon);
    const auto port =
        parse_decimal<std::uint16_t>(colon == std::string_view::npos ? "" : text.substr(colon + 1));
    const auto fits_name = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' ||
               c == '-' || c == '_';
    };
    const bool is_numeric = name.find_first_not_of("0123456789.") == std::string_view::npos;
    if (!port || name.size() > 253 || !std::all_of(name.begin(), name.end(), fits_name) ||
        (is_numeric && !parse_ip(name))) {
        throw NetworkError{
            NetworkFault::bad_address,
            fmt::format("'{}' is not an address and a port, such as 192.168.1.20:47625", text)};
    }
    return {std::string{name}, *port};
}

}  // namespace

AddressScope scope_of(std::uint32_t ip) {
    const auto within = [ip](std::uint32_t network, unsigned bits) {
        return (ip ^ network) >> (32 - bits) == 0;
    };
    if (within(0, 8) || within(0xE0000000, 3)) return AddressScope::unusable;
    if (within(loopback_ip, 8)) return AddressScope::loopback;
    if (within(0x0A000000, 8) || within(0xAC100000, 12) || within(0xC0A80000, 16) || within(0xA9FE0000, 16)) {
        return AddressScope::local;
    }
    // The second block is that of DS-Lite.
    if (within(0x64400000, 10) || within(0xC0000000, 29)) return AddressScope::carrier;
    return AddressScope::internet;
}

std::string ip_text(std::uint32_t ip) {
    return fmt::format("{}.{}.{}.{}", ip >> 24U, (ip >> 16U) & 255U, (ip >> 8U) & 255U, ip & 255U);
}

std::string to_string(Address address) {
    return fmt::format("{}:{}", ip_text(address.ip), address.port);
}

std::optional<std::uint32_t> parse_ip(std::string_view text) {
    std::uint32_t ip = 0;
    for (int part = 0; part < 4; ++part) {
        const std::size_t end = part < 3 ? text.find('.') : text.size();
        const auto number = parse_decimal<std::uint8_t>(text.substr(0, end));
        if (end == std::string_view::npos || !number) return std::nullopt;
        ip = ip << 8U | *number;
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return ip;
}

NamedAddress parse_named_address(std::string_view text) {
    NamedAddress address = split_address(text);
    if (address.port == 0) {
        throw NetworkError{NetworkFault::bad_address, fmt::format("'{}' needs a port from 1 to 65535", text)};
    }
    return address;
}

Address parse_listen_address(std::string_view text) {
    const NamedAddress address = split_address(text);
    if (const auto ip = address.name == "localhost" ? loopback_ip : parse_ip(address.name))
        return {*ip, address.port};
    throw NetworkError{
        NetworkFault::bad_address,
        fmt::format("'{}' is a name: to listen, give one of this machine's addresses in numbers, or "
                    "0.0.0.0 for all of them",
                    address.name)};
}

}  // namespace starwake::net
