#pragma once
// The kinds of datagram, and the packing of their fields. Numbers are little-endian.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include <starwake/net/address.hpp>

namespace starwake::net::transport {

using namespace std::chrono_literals;
using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

template <std::size_t size>
using Bytes = std::array<unsigned char, size>;

inline constexpr std::size_t datagram_size_limit = 1400;

/// The first byte of every datagram.
enum class Kind : std::uint8_t {
    knock = 0xA0,
    challenge,
    welcome,
    sealed,
    lan_query = 0xB0,
    lan_answer,
    consent_ask,
    consent_offer,
    consent_reveal,
    consent_verdict,
    relay_ask = 0xC0,
    relay_cookie,
    relay_host,
    relay_join,
    relay_verdict,
    relay_data,
};

/// Where a peer is: at the address, or with a pair's number, behind the relay at the address.
struct Route {
    Address address;
    std::uint32_t pair = 0;

    bool operator==(const Route&) const = default;
};

struct Datagram {
    Route route;
    std::string bytes;
};

template <class Field>
void append_field(std::string& bytes, const Field& field) {
    if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
        for (std::size_t i = 0; i < sizeof(Field); ++i) {
            bytes += static_cast<char>(static_cast<std::uint64_t>(field) >> (8 * i));
        }
    } else if constexpr (std::is_same_v<Field, Address>) {
        append_field(bytes, field.ip);
        append_field(bytes, field.port);
    } else {
        bytes.append(reinterpret_cast<const char*>(field.data()), field.size());
    }
}

/// Takes a field off the front, unless too little is left. A string_view takes all that is left.
template <class Field>
bool take_field(std::string_view& rest, Field& field) {
    if constexpr (std::is_same_v<Field, std::string_view>) {
        field = rest;
        rest = {};
        return true;
    } else if constexpr (std::is_same_v<Field, Address>) {
        return take_field(rest, field.ip) && take_field(rest, field.port);
    } else {
        if (rest.size() < sizeof(Field)) return false;
        if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
            std::uint64_t value = 0;
            for (std::size_t i = 0; i < sizeof(Field); ++i) {
                value |= std::uint64_t{static_cast<unsigned char>(rest[i])} << (8 * i);
            }
            field = static_cast<Field>(value);
        } else {
            std::copy_n(rest.begin(), field.size(), field.begin());
        }
        rest.remove_prefix(sizeof(Field));
        return true;
    }
}

template <class... Fields>
std::string pack(const Fields&... fields) {
    std::string bytes;
    (append_field(bytes, fields), ...);
    return bytes;
}

/// Says whether the datagram is of that kind, and holds exactly those fields.
template <class... Fields>
bool unpack(std::string_view datagram, Kind kind, Fields&... fields) {
    Kind found{};
    return take_field(datagram, found) && found == kind && (take_field(datagram, fields) && ...) &&
           datagram.empty();
}

/// Returns what is sent to the route's address so that the datagram arrives at the route's end.
inline std::string wrap_for(Route route, std::string_view datagram) {
    return route.pair == 0 ? std::string{datagram} : pack(Kind::relay_data, route.pair, datagram);
}

}  // namespace starwake::net::transport
