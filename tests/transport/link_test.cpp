#include "rig.hpp"

namespace starwake::test {

TEST_CASE("messages of every size arrive whole, and reliable ones in order", "[link]") {
    Rig rig;
    auto& guest = rig.join(rig.invite());
    REQUIRE(rig.connects(guest));
    CHECK(guest.link->status().way == Way::local);
    std::vector<std::string> sent;
    for (const std::size_t size : {0, 1, 1099, 1100, 1101, 2200, 32768}) {
        guest.send(Delivery::reliable, sent.emplace_back(size, static_cast<char>(size)));
    }
    CHECK(guest.link->backlog(guest.came[0]) > 32768);
    rig.host.send(Delivery::unreliable, std::string(unreliable_size_limit, 'u'));
    rig.run(200ms);
    CHECK(rig.host.reliable == sent);
    CHECK(guest.unreliable == std::vector{std::string(unreliable_size_limit, 'u')});
    CHECK(guest.link->backlog(guest.came[0]) == 0);
    CHECK_THROWS_AS(guest.send(Delivery::reliable, std::string(reliable_size_limit + 1, 'x')),
                    std::length_error);
    CHECK_THROWS_AS(guest.send(Delivery::unreliable, std::string(unreliable_size_limit + 1, 'x')),
                    std::length_error);
}

TEST_CASE("an idle link stays up, and parting delivers what was sent", "[link]") {
    Rig rig;
    auto& guest = rig.join_by_proxy(rig.host_address());
    REQUIRE(rig.connects(guest));
    rig.run(40s);
    REQUIRE(guest.went.empty());
    const bool guest_parts = GENERATE(true, false);
    for (int i = 0; i < 30; ++i) {
        guest_parts ? guest.send(Delivery::reliable, std::string(30'000, 'x'))
                    : rig.host.send(Delivery::reliable, std::string(30'000, 'x'));
    }
    guest_parts ? guest.link->disconnect(guest.came[0]) : rig.host.link->disconnect(rig.host.came[0]);
    REQUIRE(rig.within(4s, [&] { return !guest.is_connected() && !rig.host.is_connected(); }));
    CHECK(rig.host.reliable.size() + guest.reliable.size() == 30);
    CHECK(guest.link->status().step == (guest_parts ? JoinStep::left : JoinStep::host_left));
    rig.proxy->from_guest.clear();
    rig.run(8s);
    CHECK(rig.proxy->from_guest.empty());
}

TEST_CASE("destroying a link tells its peer at once", "[link]") {
    Rig rig;
    auto& guest = rig.join(rig.invite());
    REQUIRE(rig.connects(guest));
    rig.host.send(Delivery::reliable, "last");
    rig.host.link.reset();
    rig.run(100ms);
    CHECK(guest.reliable == std::vector<std::string>{"last"});
    CHECK(guest.link->status().step == JoinStep::host_left);
}

TEST_CASE("a link carries on through 300 ms and 20% loss, and drops nothing itself", "[link]") {
    Rig rig;
    auto& guest = rig.join_by_proxy(rig.host_address());
    rig.proxy->delay = 120ms;
    rig.proxy->jitter_ms = 60;
    rig.proxy->loss_percent = 20;
    REQUIRE(rig.connects(guest, 30s));
    std::vector<std::string> sent;
    rig.proxy->from_guest.clear();
    constexpr int frames = 3600;
    const std::string input(77, 'i');
    for (int i = 0; i < frames; ++i) {
        guest.send(Delivery::unreliable, input);
        if (i % 30 == 0) rig.host.send(Delivery::reliable, sent.emplace_back(std::to_string(i)));
        rig.frame();
    }
    CHECK(rig.within(15s, [&] { return guest.reliable == sent; }));
    CHECK(guest.went.empty());
    const auto& wire = rig.proxy->from_guest;
    CHECK(std::count_if(wire.begin(), wire.end(),
                        [&](const auto& bytes) { return bytes.size() == input.size() + 26; }) >= frames);
    CHECK(rig.host.unreliable.size() > frames * 3 / 4);
    CHECK(std::none_of(wire.begin(), wire.end(),
                       [](const auto& bytes) { return bytes.find("iiiiiiii") != std::string::npos; }));
}

TEST_CASE("ten megabytes cross a long and lossy way", "[link]") {
    Rig rig;
    auto& guest = rig.join_by_proxy(rig.host_address());
    rig.proxy->delay = 60ms;
    rig.proxy->jitter_ms = 30;
    rig.proxy->loss_percent = GENERATE(0, 5);
    REQUIRE(rig.connects(guest, 10s));
    std::vector<std::string> sent;
    for (int i = 0; i < 320; ++i)
        rig.host.send(Delivery::reliable, sent.emplace_back(reliable_size_limit, static_cast<char>(i)));
    REQUIRE(rig.within(30s, [&] { return guest.reliable.size() == sent.size(); }));
    CHECK((guest.reliable == sent));
}

TEST_CASE("a dead peer is noticed in five seconds, and the guest comes back by itself", "[link]") {
    Rig rig;
    auto& guest = rig.join_by_proxy(rig.host_address());
    REQUIRE(rig.connects(guest));
    rig.proxy->loss_percent = 100;
    rig.run(4500ms);
    CHECK((guest.is_connected() && rig.host.is_connected()));
    rig.run(700ms);
    CHECK((!guest.is_connected() && !rig.host.is_connected()));
    CHECK(guest.link->status().step == JoinStep::reconnecting);
    rig.proxy->loss_percent = 0;
    REQUIRE(rig.connects(guest));
    CHECK(guest.came[1] != guest.came[0]);
    CHECK(rig.host.came[1] != rig.host.came[0]);
    CHECK(rig.carries(guest));
}

TEST_CASE("a guest whose address changes carries on", "[link]") {
    Rig rig;
    auto& guest = rig.join_by_proxy(rig.host_address());
    REQUIRE(rig.connects(guest));
    rig.proxy->back.emplace(any_loopback_port);
    CHECK(rig.carries(guest));
    rig.run(7s);
    CHECK(guest.went.empty());
}

TEST_CASE("each guest gets its own messages, and one too many waits for a place", "[link]") {
    Rig rig{{.peer_limit = 3}};
    for (int i = 0; i < 3; ++i) rig.join(rig.invite());
    REQUIRE(rig.within(3s, [&] { return rig.host.came.size() == 3; }));
    auto& late = rig.join(rig.invite());
    for (const PeerId peer : rig.host.came) rig.host.link->send(peer, Delivery::reliable, "yours");
    rig.run(1s);
    for (int i = 0; i < 3; ++i) CHECK(rig.guests[i]->reliable.size() == 1);
    CHECK(late.link->status().step == JoinStep::full);
    rig.guests[0]->link.reset();
    REQUIRE(rig.connects(late));
    CHECK(late.link->status().step == JoinStep::connected);
}

TEST_CASE("with an address, the code's own are not contacted", "[link]") {
    Rig rig;
    const Socket decoy{any_loopback_port};
    Invite invite = rig.invite();
    invite.local = invite.internet = decoy.address();
    invite.room = RelayRoom{decoy.address()};
    auto& guest = rig.join(invite, {named(rig.host_address())});
    REQUIRE(rig.connects(guest));
    CHECK(guest.link->status().way == Way::given);
    CHECK(decoy.receive(1).empty());
}

TEST_CASE("a port that is taken is a clear error", "[link]") {
    Rig rig;
    CHECK_THROWS_WITH(rig.network->host({.listen = rig.host_address()}),
                      "cannot listen on " + to_string(rig.host_address()) +
                          ": the port is taken or reserved, or the address is not this machine's");
}

}  // namespace starwake::test
