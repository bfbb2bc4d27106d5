#pragma once

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <random>
#include <thread>

#include "support/catch.hpp"

namespace starwake::test {

inline sockaddr_in loopback_port(int port) {
    return {.sin_family = AF_INET,
            .sin_port = htons(static_cast<std::uint16_t>(port)),
            .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

/// Holds a UDP socket on a free port of 127.0.0.1.
struct LoopbackSocket {
    LoopbackSocket() {
        sockaddr_in address = loopback_port(0);
        socklen_t size = sizeof address;
        REQUIRE(bind(handle, reinterpret_cast<sockaddr*>(&address), size) == 0);
        REQUIRE(getsockname(handle, reinterpret_cast<sockaddr*>(&address), &size) == 0);
        port = ntohs(address.sin_port);
    }
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;
    ~LoopbackSocket() { close(handle); }

    int handle = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    int port = 0;
};

/// Stands between one client and a port of 127.0.0.1. It loses a tenth of the datagrams, repeats a tenth, and
/// lets a tenth be overtaken.
class LossyProxy {
public:
    explicit LossyProxy(int server_port)
        : server_{loopback_port(server_port)}, thread_{[this] { serve(); }} {}
    ~LossyProxy() {
        stopping_ = true;
        thread_.join();
    }

    int port() const { return socket_.port; }
    int lost() const { return lost_; }

private:
    struct Datagram {
        sockaddr_in to;
        std::string bytes;
    };

    void forward(const Datagram& datagram) const {
        sendto(socket_.handle, datagram.bytes.data(), datagram.bytes.size(), 0,
               reinterpret_cast<const sockaddr*>(&datagram.to), sizeof datagram.to);
    }

    void serve() {
        std::mt19937 random{1};
        std::array<char, 4096> buffer{};
        sockaddr_in client{};
        std::optional<Datagram> late;
        while (!stopping_) {
            pollfd waiting{socket_.handle, POLLIN, 0};
            if (poll(&waiting, 1, 10) != 1) continue;
            sockaddr_in from{};
            socklen_t size = sizeof from;
            const ssize_t length = recvfrom(socket_.handle, buffer.data(), buffer.size(), 0,
                                            reinterpret_cast<sockaddr*>(&from), &size);
            if (length < 0) continue;
            const bool is_answer = from.sin_port == server_.sin_port;
            if (!is_answer) client = from;
            const Datagram datagram{is_answer ? client : server_,
                                    {buffer.data(), static_cast<std::size_t>(length)}};
            const auto fate = random() % 10;
            if (fate == 0) ++lost_;
            if (fate >= 2) forward(datagram);
            if (fate == 2) forward(datagram);
            if (late) forward(*late);
            late = fate == 1 ? std::optional{datagram} : std::nullopt;
        }
    }

    LoopbackSocket socket_;
    sockaddr_in server_;
    std::atomic<bool> stopping_ = false;
    std::atomic<int> lost_ = 0;
    std::thread thread_;
};

}  // namespace starwake::test
