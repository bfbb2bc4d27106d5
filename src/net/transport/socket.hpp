#pragma once

#include <optional>
#include <vector>

#include "wire.hpp"

namespace starwake::net::transport {

/// A UDP socket that never blocks.
class Socket {
public:
    enum class Use : std::uint8_t { plain, broadcasting, shared_port };

    /// Throws NetworkError if the address cannot be bound.
    explicit Socket(Address address, Use use = Use::plain);
    Socket(Socket&& other) noexcept;
    Socket& operator=(Socket&&) = delete;
    ~Socket();

    std::intptr_t handle() const { return handle_; }
    Address address() const;
    /// An empty datagram is not sent. One that cannot be sent is lost, like any other.
    void send(Route route, std::string_view datagram) const;
    /// Reads at most that many datagrams, and leaves out those that are empty or too large.
    std::vector<Datagram> receive(std::size_t most) const;
    /// Says whether there is something to read, as soon as there is.
    bool wait(std::chrono::milliseconds patience = {}) const;

private:
    std::intptr_t handle_ = -1;
};

/// Returns this machine's address on the network that leads to the internet. It sends nothing.
std::optional<std::uint32_t> own_ip();

}  // namespace starwake::net::transport
