#pragma once
// This is all that a match knows of the network, so that it runs as well on a simulated one.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::net {

/// Names one connection. A link never gives the same ID twice, so someone who comes back has a new one.
enum class PeerId : std::uint32_t {};

enum class Delivery : std::uint8_t {
    reliable,    ///< It arrives once, and in order with the other reliable messages, or the peer is lost.
    unreliable,  ///< It may be lost, repeated or overtaken, and waits for no reliable message.
};

inline constexpr std::size_t reliable_size_limit = std::size_t{32} << 10U;
inline constexpr std::size_t unreliable_size_limit = 1024;

struct LinkEvent {
    enum class Kind : std::uint8_t { connected, message, disconnected };

    Kind kind = Kind::message;
    PeerId peer{};
    Delivery delivery = Delivery::reliable;
    std::string bytes;
};

/// Carries messages between a host and those who hold its key or have its consent. A guest's link has one
/// peer at a time, the host, and tries to reach it again after a drop. No call blocks.
class Link {
public:
    virtual ~Link() = default;

    /// Returns what has happened since the last call. Call it in every frame.
    virtual std::vector<LinkEvent> poll() = 0;
    /// Queues a message. One for a peer that has gone is dropped.
    virtual void send(PeerId peer, Delivery delivery, std::string_view bytes) = 0;
    /// Puts what is queued on the wire.
    virtual void flush() = 0;
    /// Returns the bytes of reliable messages that the peer has yet to acknowledge.
    virtual std::size_t backlog(PeerId peer) const = 0;
    /// Parts from the peer once its reliable messages are delivered. A guest's link then tries no more.
    virtual void disconnect(PeerId peer) = 0;
};

}  // namespace starwake::net
