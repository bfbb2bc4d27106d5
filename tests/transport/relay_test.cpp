#include "relay/relay.hpp"
#include "relay/relay_client.hpp"
#include "rig.hpp"

namespace starwake::test {
namespace {

constexpr Address relay_at{100, 1}, host_at{101, 1}, guest_at{102, 1}, stranger_at{103, 1};

/// A relay with one room, and no sockets.
struct SimulatedRelay {
    explicit SimulatedRelay(const RelayLimits& limits = {}) : relay{limits} {
        REQUIRE(claim(host, host_at) == RelayStep::ready);
    }

    RelayStep claim(RelayClient& client, Address from) {
        now += 2s;
        for (std::string sent = client.poll(now); !sent.empty();) {
            last_sent = sent;
            const auto reply = relay.receive(from, sent, now);
            if (!reply) break;
            CHECK(reply->route == Route{from});
            CHECK(reply->bytes.size() <= sent.size());
            sent = client.receive({{relay_at}, reply->bytes}, now);
        }
        return client.step();
    }
    RelayClient new_guest() const { return RelayClient::for_guest(host.room(), key, now); }
    std::optional<Address> forwards(Address from, std::uint32_t pair, std::size_t size = 10) {
        const auto sent = relay.receive(from, pack(Kind::relay_data, pair, std::string(size, 'x')), now);
        return sent ? std::optional{sent->route.address} : std::nullopt;
    }
    Tag cookie_for(Address from) {
        RelayNonce nonce{};
        Tag cookie{};
        REQUIRE(unpack(relay.receive(from, pack(Kind::relay_ask, nonce, cookie), now).value().bytes,
                       Kind::relay_cookie, nonce, cookie));
        return cookie;
    }

    Time now{1000s};
    InviteKey key = random_bytes<16>();
    Relay relay;
    RelayClient host = RelayClient::for_host(relay_at, key, now);
    std::string last_sent;
};

/// A host that uses a relay on a real socket.
struct RelayedRig {
    RelayedRig() {
        rig.each_frame = [this] {
            for (const Datagram& datagram : socket.receive(4096)) {
                if (const auto reply = relay.receive(datagram.route.address, datagram.bytes, rig.now))
                    socket.send(reply->route, reply->bytes);
            }
        };
    }

    Socket socket{any_loopback_port};
    Relay relay;
    Rig rig{{.relay = named(socket.address())}};
};

}  // namespace

TEST_CASE("a relay forwards only between the ends of a pair", "[relay]") {
    SimulatedRelay net;
    RelayClient guest = net.new_guest();
    REQUIRE(net.claim(guest, guest_at) == RelayStep::ready);
    CHECK(net.forwards(guest_at, guest.pair()) == host_at);
    CHECK(net.forwards(host_at, guest.pair()) == guest_at);
    CHECK(!net.forwards(stranger_at, guest.pair()));
    CHECK(!net.forwards(guest_at, guest.pair() + 1));
    CHECK(!net.forwards(guest_at, guest.pair(), datagram_size_limit));
    CHECK(!net.relay.receive(stranger_at, net.last_sent, net.now));

    RelayClient onlooker = RelayClient::for_guest(net.host.room(), {}, net.now);
    CHECK(net.claim(onlooker, stranger_at) == RelayStep::no_such_game);
}

TEST_CASE("only the host can move its room", "[relay]") {
    SimulatedRelay net;
    const std::string old_claim = net.last_sent;
    RelayClient guest = net.new_guest();
    net.claim(guest, guest_at);

    CHECK(!net.relay.receive(stranger_at, old_claim, net.now));
    CHECK(!net.relay.receive(
        stranger_at, pack(Kind::relay_host, net.cookie_for(stranger_at), old_claim.substr(17)), net.now));
    RelayClient holder = RelayClient::for_host(relay_at, net.key, net.now);
    net.claim(holder, stranger_at);
    CHECK(net.forwards(guest_at, guest.pair()) == host_at);

    const Address moved{host_at.ip, 2};
    net.claim(net.host, moved);
    CHECK(!net.relay.receive(host_at, old_claim, net.now));
    CHECK(net.forwards(guest_at, guest.pair()) == moved);
}

TEST_CASE("a relay keeps to its limits on places", "[relay]") {
    const auto limit = GENERATE(&RelayLimits::rooms, &RelayLimits::rooms_per_ip, &RelayLimits::pairs,
                                &RelayLimits::pairs_per_room, &RelayLimits::pairs_per_ip);
    RelayLimits limits;
    limits.*limit = 3;
    SimulatedRelay net{limits};
    const bool of_rooms = limit == &RelayLimits::rooms || limit == &RelayLimits::rooms_per_ip;
    for (std::uint16_t count = of_rooms ? 2 : 1; count <= 4; ++count) {
        RelayClient client = of_rooms ? RelayClient::for_host(relay_at, {}, net.now) : net.new_guest();
        CHECK(net.claim(client, {host_at.ip, static_cast<std::uint16_t>(10 + count)}) ==
              (count <= 3 ? RelayStep::ready : RelayStep::full));
    }
}

TEST_CASE("a room cannot move to an address that has its share of rooms", "[relay]") {
    SimulatedRelay net{{.rooms_per_ip = 1}};
    const Address elsewhere{host_at.ip + 1, 2};
    RelayClient other = RelayClient::for_host(relay_at, {}, net.now);
    REQUIRE(net.claim(other, elsewhere) == RelayStep::ready);
    CHECK(net.claim(other, {host_at.ip, 2}) == RelayStep::full);
}

TEST_CASE("a relay keeps to its limits on rate and idle time", "[relay]") {
    RelayLimits limits;
    limits.*GENERATE(&RelayLimits::pair_bytes_per_second, &RelayLimits::bytes_per_second) = 100'000;
    SimulatedRelay net{limits};
    RelayClient guest = net.new_guest();
    net.claim(guest, guest_at);
    int forwarded = 0;
    for (int i = 0; i < 2000; ++i, net.now += 1ms)
        forwarded += net.forwards(guest_at, guest.pair(), 967) ? 1 : 0;
    CHECK(forwarded == Approx(250).margin(2));

    net.now += 20s;
    CHECK(net.forwards(guest_at, guest.pair()));
    if (GENERATE(true, false)) {
        net.claim(net.host, host_at);
    } else {
        net.claim(guest, guest_at);
    }
    net.now += 10s;
    CHECK(!net.forwards(guest_at, guest.pair()));
}

TEST_CASE("several guests play through a relay, and a direct way is preferred", "[relay]") {
    RelayedRig relayed;
    Rig& rig = relayed.rig;
    const Socket deaf{any_loopback_port};
    Invite far = rig.invite();
    far.local = deaf.address();
    auto& direct = rig.join(rig.invite());
    auto& distant = rig.join(far);
    auto& given = rig.join(far, {named(relayed.socket.address())});
    REQUIRE(rig.within(3s, [&] { return rig.host.came.size() == 3; }));
    rig.run(40s);
    for (const PeerId peer : rig.host.came)
        rig.host.link->send(peer, Delivery::reliable, std::string(reliable_size_limit, 'x'));
    rig.run(1s);
    for (const auto& guest : rig.guests) CHECK(guest->reliable.size() == 1);
    CHECK(rig.host.link->status().relay == RelayStep::ready);
    CHECK(direct.link->status().way == Way::local);
    CHECK(distant.link->status().way == Way::relay);
    CHECK(given.link->status().way == Way::relay);
}

TEST_CASE("a relayed game outlasts a new address and a restart of the relay", "[relay]") {
    RelayedRig relayed;
    Rig& rig = relayed.rig;
    auto& guest = rig.join_by_proxy(relayed.socket.address());
    REQUIRE(rig.connects(guest));
    rig.proxy->back.emplace(any_loopback_port);
    CHECK(rig.carries(guest, 5s));
    relayed.relay = Relay{};
    CHECK(rig.carries(guest, 5s));
    CHECK(guest.went.empty());
}

TEST_CASE("a relay that does not answer is named as the cause", "[relay]") {
    const Socket deaf{any_loopback_port};
    Rig rig{{.relay = named(deaf.address())}};
    auto& guest = rig.join(rig.invite(), {named(deaf.address())});
    rig.run(11s);
    CHECK(rig.host.link->status().relay == RelayStep::silent);
    CHECK(guest.link->status().relay == RelayStep::silent);
    CHECK(guest.link->status().step == JoinStep::no_answer);
}

}  // namespace starwake::test
