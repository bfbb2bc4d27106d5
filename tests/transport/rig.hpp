#pragma once
// Real sockets on 127.0.0.1, with a clock that the test turns.

#include <map>
#include <random>

#include <starwake/net/network.hpp>

#include "support/catch.hpp"
#include "transport/enet.hpp"
#include "transport/socket.hpp"

namespace starwake::test {

using namespace net;
using namespace net::transport;

inline constexpr Address any_loopback_port{loopback_ip, 0};
inline constexpr Duration frame_time = 16ms;

inline NamedAddress named(Address address) {
    return {ip_text(address.ip), address.port};
}

/// A link, and all that it has reported.
template <class SomeLink>
struct End {
    std::unique_ptr<SomeLink> link;
    std::vector<PeerId> came, went;
    std::vector<std::string> reliable, unreliable;

    void poll() {
        if (!link) return;
        for (LinkEvent& event : link->poll()) {
            if (event.kind == LinkEvent::Kind::connected) came.push_back(event.peer);
            if (event.kind == LinkEvent::Kind::disconnected) went.push_back(event.peer);
            if (event.kind != LinkEvent::Kind::message) continue;
            (event.delivery == Delivery::reliable ? reliable : unreliable).push_back(std::move(event.bytes));
        }
    }
    void send(Delivery delivery, std::string_view bytes) { link->send(came.back(), delivery, bytes); }
    bool is_connected() const { return came.size() > went.size(); }
};

/// Stands between one guest and a target, as a NAT on a poor line does, and records what passes.
struct Proxy {
    explicit Proxy(Address to) : target{to} { back.emplace(any_loopback_port); }

    void poll(Time now) {
        for (Datagram& datagram : front.receive(4096)) {
            guest = datagram.route.address;
            from_guest.push_back(datagram.bytes);
            hold(now, true, datagram.bytes);
        }
        for (Datagram& datagram : back->receive(4096)) {
            from_target.push_back(datagram.bytes);
            hold(now, false, datagram.bytes);
        }
        for (; !held.empty() && held.begin()->first <= now; held.erase(held.begin())) {
            const auto& [outward, bytes] = held.begin()->second;
            (outward ? *back : front).send({outward ? target : guest}, bytes);
        }
    }

    void hold(Time now, bool outward, const std::string& bytes) {
        if (random() % 100 < loss_percent) return;
        held.emplace(now + delay + std::chrono::milliseconds{random() % (jitter_ms + 1)},
                     std::pair{outward, bytes});
    }

    Address target, guest;
    Socket front{any_loopback_port};
    std::optional<Socket> back;
    Duration delay{};
    unsigned jitter_ms = 0, loss_percent = 0;
    std::vector<std::string> from_guest, from_target;
    std::multimap<Time, std::pair<bool, std::string>> held;
    std::mt19937 random{1};
};

struct Rig {
    explicit Rig(HostingOptions options = {}) {
        options.listen = any_loopback_port;
        host.link = network->host(options);
    }

    Invite invite() const { return parse_invite(host.link->status().invite); }
    Address host_address() const { return host.link->status().local; }

    End<GuestLink>& join(const Invite& with, const JoiningOptions& options = {}) {
        guests.push_back(std::make_unique<End<GuestLink>>());
        guests.back()->link = network->join(with, options);
        return *guests.back();
    }

    End<GuestLink>& join_by_proxy(Address target) {
        return join(invite(), {named(proxy.emplace(target).front.address())});
    }

    void frame() {
        now += frame_time;
        enet_time_set(static_cast<enet_uint32>(now.time_since_epoch() / 1ms));
        host.poll();
        if (proxy) proxy->poll(now);
        if (each_frame) each_frame();
        for (auto& guest : guests) guest->poll();
        if (proxy) proxy->poll(now);
    }

    template <class Condition>
    bool within(Duration limit, Condition condition) {
        for (const Time end = now + limit; now < end && !condition();) frame();
        return condition();
    }
    void run(Duration time) {
        within(time, [] { return false; });
    }
    bool connects(const End<GuestLink>& guest, Duration limit = 3s) {
        return within(limit, [&] { return guest.is_connected() && host.is_connected(); });
    }
    /// Says whether a reliable message gets through in each direction.
    bool carries(End<GuestLink>& guest, Duration limit = 3s) {
        const std::size_t before = host.reliable.size() + guest.reliable.size();
        guest.send(Delivery::reliable, "there");
        host.send(Delivery::reliable, "back");
        return within(limit, [&] { return host.reliable.size() + guest.reliable.size() == before + 2; });
    }

    Time now{1000s};
    std::unique_ptr<Network> network = make_network([this] { return now; });
    End<HostLink> host;
    std::vector<std::unique_ptr<End<GuestLink>>> guests;
    std::optional<Proxy> proxy;
    std::function<void()> each_frame;
};

}  // namespace starwake::test
