#pragma once

#include <map>

#include <starwake/net/link.hpp>

#include "cipher.hpp"
#include "streams.hpp"

namespace starwake::net::transport {

/// The sessions of one socket, from the end of a handshake until a goodbye or a silence.
class Sessions final : Envelope {
public:
    struct News {
        std::vector<LinkEvent> events;
        std::vector<Datagram> unsealed;  ///< These belong to no session, and may be from anyone.
        bool heard_goodbye = false;
    };

    Sessions(Socket socket, Side side, std::size_t limit);
    /// Says goodbye to every peer.
    ~Sessions();

    const Socket& socket() const { return socket_; }
    std::size_t size() const { return sessions_.size(); }

    void add(PeerId peer, const SessionKeys& keys, Route route, Time now);
    /// Follows a guest's relay to a new pair.
    void reroute(Route route);
    News poll(Time now);

    void send(PeerId peer, Delivery delivery, std::string_view bytes);
    void flush() { streams_.flush(); }
    std::size_t backlog(PeerId peer) const;
    void disconnect(PeerId peer);

private:
    /// The first byte inside a sealed datagram.
    enum class Content : std::uint8_t { stream, unreliable, keep_alive, goodbye };

    struct Session {
        PeerId peer;
        Cipher cipher;
        Route route;
        Time started;
        Time heard;
        Time heard_on_route;
        Time spoke;
        bool connected = false;
        bool parting = false;
        bool heard_goodbye = false;
    };

    std::optional<Contents> open(Address from, std::string_view datagram) override;
    Datagram seal(std::uint32_t id, std::string_view bytes) override;
    std::optional<Contents> receive(std::uint32_t id, Session& session, std::string_view plain);
    void say(Session& session, Content content, std::string_view bytes = {});
    void say_goodbye(Session& session);
    /// Says whether the session goes on.
    bool tend(std::uint32_t id, Session& session);
    /// Returns 0 for a peer that is not connected.
    std::uint32_t id_of(PeerId peer) const;

    Socket socket_;
    Side side_;
    std::map<std::uint32_t, Session> sessions_;
    Streams streams_;
    News news_;
    Time now_;
};

}  // namespace starwake::net::transport
