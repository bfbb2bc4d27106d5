#pragma once
// Joining a listed game: ask, offer, reveal, verdict.
//
// The guest commits to its key before it sees the host's, so someone in the middle cannot choose keys that
// give both the same check word. Each guess costs a request, and the host takes few of those.

#include "listing.hpp"

namespace starwake::net::transport {

/// Keeps the requests to join until the host answers them.
class ConsentDesk {
public:
    explicit ConsentDesk(const InviteKey& key) : key_{key} {}

    /// Returns the reply, which may be empty.
    std::string receive(const Datagram& datagram, const Listing& listing, Time now);
    /// Forgets those who have stopped asking.
    void expire(Time now);
    std::vector<JoinRequest> requests() const;
    void answer(RequestId request, bool admit);

private:
    struct Request {
        JoinRequest shown;
        Key commitment;
        Time heard;
        ExchangeKeys own;
        std::optional<Key> shared;
        std::string verdict;
    };

    std::string offer(Address from, const Key& commitment, Time now);
    std::string take_reveal(Address from, const Key& guest, std::string_view name, Time now);
    Request* find(Address from, const Key& commitment);

    InviteKey key_;
    std::vector<Request> requests_;
    Allowance offers_;
    std::uint32_t last_request_ = 0;
};

/// Asks one listed game for consent, until it answers or falls silent.
class ConsentRequest {
public:
    ConsentRequest(const ListedGame& game, std::string_view name, Time now);

    /// Returns what is now to be sent to the host, which may be nothing.
    std::string poll(Time now);
    void receive(const Datagram& datagram, Time now);

    /// Returns `calling` once there is an invite.
    JoinStep step() const { return step_; }
    std::string word() const;
    const std::optional<Invite>& invite() const { return invite_; }

private:
    ListedGame game_;
    std::string name_;
    ExchangeKeys own_;
    Key commitment_;
    std::optional<Key> shared_;
    std::optional<Invite> invite_;
    JoinStep step_ = JoinStep::asking;
    Repeater repeater_;
    Time heard_;
};

}  // namespace starwake::net::transport
