#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "socket.hpp"

namespace starwake::net::transport {

enum class Side : std::uint8_t { host, guest };

/// Stands between ENet and the socket, in both directions.
class Envelope {
public:
    struct Contents {
        std::uint32_t session = 0;
        std::string bytes;
    };

    /// Gets every datagram that arrives, and returns what of it is for ENet.
    virtual std::optional<Contents> open(Address from, std::string_view datagram) = 0;
    /// Returns what goes on the wire in place of ENet's bytes.
    virtual Datagram seal(std::uint32_t session, std::string_view bytes) = 0;

protected:
    ~Envelope() = default;
};

/// A stream of reliable messages for each session, kept by ENet, which never sees or sends a bare datagram.
class Streams {
public:
    struct Event {
        std::uint32_t session = 0;
        std::optional<std::string> message;  ///< Without one, the stream has opened.
    };

    /// The socket and the envelope must outlive it.
    Streams(const Socket& socket, Envelope& envelope, Side side, std::size_t limit);
    ~Streams();

    /// Opens a guest's stream. The host's end opens by itself.
    void connect(std::uint32_t session);
    void close(std::uint32_t session);
    /// Becomes false when the other end breaks the rules, or has long acknowledged nothing.
    bool is_open(std::uint32_t session) const;

    /// Reads a bounded number of datagrams from the socket.
    std::vector<Event> poll();
    void send(std::uint32_t session, std::string_view message);
    void flush();
    std::size_t backlog(std::uint32_t session) const;

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

/// Says whether an ENet datagram is whole, and has only the commands that an open stream needs. The others
/// would let a peer make ENet hold memory without limit.
bool has_only_stream_commands(std::string_view datagram);

}  // namespace starwake::net::transport
