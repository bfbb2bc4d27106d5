#pragma once
// From an invite's key to fresh session keys, in two round trips: knock, challenge, knock with the cookie,
// welcome.
//
// The invite's key is a hash of the host's lasting public key, which travels only encrypted. So it is both a
// shared secret and the host's fingerprint, and one holder can neither pose as the host nor read another's
// session.

#include <deque>
#include <vector>

#include <starwake/net/invite.hpp>

#include "cipher.hpp"

namespace starwake::net::transport {

/// The host's side. It remembers nothing of a sender who has not proved both the key and its address.
class Doorkeeper {
public:
    struct Answer {
        std::string reply;  ///< It may be empty.
        std::optional<SessionKeys> session;
    };

    const InviteKey& key() const { return key_; }
    Answer answer(const Datagram& datagram, bool has_room, Time now);
    /// Notes that the session's welcome has arrived, so that its knock is answered no more.
    void settle(std::uint32_t session);

private:
    struct Visit {
        Key guest;
        Route route;
        Time time;
        std::uint32_t session;
        std::string welcome;
    };

    static InviteKey fingerprint(const Key& host);
    Answer admit(const Key& guest, Route route, Time now);

    ExchangeKeys lasting_;
    InviteKey key_ = fingerprint(lasting_.public_key());
    CookieJar cookies_;
    std::deque<Visit> visits_;  ///< Each stays until its cookie has run out.
    std::uint32_t last_session_ = 0;

    friend class Caller;
};

/// The guest's side of one attempt.
class Caller {
public:
    struct Challenge {
        std::uint8_t way = 0;  ///< It is that of the knock which is answered.
        Tag cookie{};
        bool full = false;
    };

    explicit Caller(const InviteKey& key) : key_{key} {}

    std::string knock(std::uint8_t way, const Tag& cookie = {}) const;
    std::optional<Challenge> read_challenge(std::string_view datagram) const;
    std::optional<SessionKeys> read_welcome(std::string_view datagram) const;

private:
    InviteKey key_;
    ExchangeKeys own_;
};

}  // namespace starwake::net::transport
