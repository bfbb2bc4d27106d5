#include <starwake/net/relay_server.hpp>

#include "relay.hpp"
#include "transport/socket.hpp"

namespace starwake::net {

struct RelayServer::Parts {
    explicit Parts(Address listen) : socket{listen} {}

    transport::Socket socket;
    transport::Relay relay;
};

RelayServer::RelayServer(Address listen) : parts_{std::make_unique<Parts>(listen)} {}

RelayServer::~RelayServer() = default;

Address RelayServer::address() const {
    return parts_->socket.address();
}

void RelayServer::serve(std::chrono::milliseconds patience) {
    if (!parts_->socket.wait(patience)) return;
    const transport::Time now = std::chrono::steady_clock::now();
    for (const transport::Datagram& datagram : parts_->socket.receive(256)) {
        if (const auto reply = parts_->relay.receive(datagram.route.address, datagram.bytes, now)) {
            parts_->socket.send(reply->route, reply->bytes);
        }
    }
}

}  // namespace starwake::net
