#pragma once

#include <chrono>
#include <memory>

#include <starwake/net/address.hpp>

namespace starwake::net {

/// Forwards datagrams between players who cannot reach each other.
class RelayServer {
public:
    /// Throws NetworkError if it cannot listen there.
    explicit RelayServer(Address listen);
    ~RelayServer();

    Address address() const;
    /// Waits at most that long for datagrams, and deals with a bounded number of them.
    void serve(std::chrono::milliseconds patience);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace starwake::net
