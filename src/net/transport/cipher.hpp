#pragma once

#include <bitset>

#include "crypto.hpp"

namespace starwake::net::transport {

/// What a handshake ends with. The host chooses the ID, which is never 0.
struct SessionKeys {
    std::uint32_t id = 0;
    Key sending{};
    Key receiving{};
};

/// Seals and opens the datagrams of one session.
class Cipher {
public:
    struct Opened {
        std::string plain;
        bool fresh = false;  ///< False if it has come before, or is too old to tell.
    };

    explicit Cipher(const SessionKeys& keys) : keys_{keys} {}

    std::string seal(std::string_view plain) {
        // A number is never used twice: with none left, the session falls silent and is made anew.
        if (sent_ == UINT32_MAX) return {};
        ++sent_;
        return pack(Kind::sealed, keys_.id, sent_, encrypt(keys_.sending, sent_, plain));
    }

    /// Returns nothing unless the other end sealed it.
    std::optional<Opened> open(std::uint32_t number, std::string_view encrypted) {
        auto plain = decrypt(keys_.receiving, number, encrypted);
        if (!plain) return std::nullopt;
        return Opened{std::move(*plain), note(number)};
    }

private:
    bool note(std::uint32_t number) {
        if (number > newest_) {
            seen_ <<= number - newest_;
            newest_ = number;
        }
        const std::uint32_t age = newest_ - number;
        if (age >= seen_.size() || seen_[age]) return false;
        seen_.set(age);
        return true;
    }

    SessionKeys keys_;
    std::uint32_t sent_ = 0;
    std::uint32_t newest_ = 0;
    std::bitset<1024> seen_;
};

}  // namespace starwake::net::transport
