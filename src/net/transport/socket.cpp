#include "socket.hpp"

#include <starwake/net/network_error.hpp>

#include <fmt/format.h>

#include <utility>

#include "enet.hpp"

namespace starwake::net::transport {
namespace {

constexpr int socket_buffer_size = 1 << 20;

ENetSocket native(std::intptr_t handle) {
    return static_cast<ENetSocket>(handle);
}

}  // namespace

Socket::Socket(Address address, Use use) {
    start_enet();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_RCVBUF, socket_buffer_size);
    enet_socket_set_option(socket, ENET_SOCKOPT_SNDBUF, socket_buffer_size);
    if (use == Use::broadcasting) enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    if (use == Use::shared_port) enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, 1);
    const ENetAddress wanted = to_enet(address);
    if (enet_socket_bind(socket, &wanted) != 0) {
        enet_socket_destroy(socket);
        throw NetworkError{
            NetworkFault::cannot_listen,
            fmt::format("cannot listen on {}: the port is taken or reserved, or the address is not "
                        "this machine's",
                        to_string(address))};
    }
    handle_ = static_cast<std::intptr_t>(socket);
}

Socket::Socket(Socket&& other) noexcept : handle_{std::exchange(other.handle_, -1)} {}

Socket::~Socket() {
    enet_socket_destroy(native(handle_));
}

Address Socket::address() const {
    ENetAddress bound{};
    enet_socket_get_address(native(handle_), &bound);
    return from_enet(bound);
}

void Socket::send(Route route, std::string_view datagram) const {
    if (datagram.empty()) return;
    const std::string bytes = wrap_for(route, datagram);
    const ENetAddress to = to_enet(route.address);
    const ENetBuffer buffer = enet_buffer(bytes.data(), bytes.size());
    enet_socket_send(native(handle_), &to, &buffer, 1);
}

std::vector<Datagram> Socket::receive(std::size_t most) const {
    std::vector<Datagram> datagrams;
    std::array<char, datagram_size_limit> bytes;
    for (std::size_t i = 0; i < most; ++i) {
        ENetAddress from{};
        ENetBuffer buffer = enet_buffer(bytes.data(), bytes.size());
        const int size = enet_socket_receive(native(handle_), &from, &buffer, 1);
        if (size > 0)
            datagrams.push_back({{from_enet(from)}, {bytes.data(), static_cast<std::size_t>(size)}});
        // ENet reports an empty datagram as it does an empty queue.
        if (size <= 0 && !wait()) break;
    }
    return datagrams;
}

bool Socket::wait(std::chrono::milliseconds patience) const {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(native(handle_), &condition, static_cast<enet_uint32>(patience.count())) == 0 &&
           (condition & ENET_SOCKET_WAIT_RECEIVE) != 0;
}

std::optional<std::uint32_t> own_ip() {
    // Connecting a UDP socket only chooses its route. The address is one that is kept for documentation.
    const Socket socket{Address{}};
    const ENetAddress outside = to_enet({0xC0000201, 9});
    if (enet_socket_connect(native(socket.handle()), &outside) != 0) return std::nullopt;
    return socket.address().ip;
}

}  // namespace starwake::net::transport
