#include "rig.hpp"
#include "transport/handshake.hpp"
#include "transport/streams.hpp"

namespace starwake::test {
namespace {

/// Plays a while through the proxy, so that it records every kind of datagram.
End<GuestLink>& play_recorded(Rig& rig) {
    auto& guest = rig.join_by_proxy(rig.host_address());
    REQUIRE(rig.connects(guest));
    guest.send(Delivery::unreliable, "input");
    rig.host.send(Delivery::unreliable, "input");
    REQUIRE(rig.carries(guest));
    rig.run(1s);
    return guest;
}

void check_untouched(Rig& rig, End<GuestLink>& guest) {
    rig.run(1s);
    CHECK(rig.host.came.size() == 1);
    CHECK(guest.came.size() == 1);
    CHECK(rig.host.went.size() + guest.went.size() == 0);
    CHECK(rig.host.reliable.size() + rig.host.unreliable.size() == 2);
    CHECK(guest.reliable.size() + guest.unreliable.size() == 2);
    CHECK(rig.carries(guest));
}

/// Takes a caller as far as the host's answer to its second knock.
Doorkeeper::Answer enter(Doorkeeper& door, const Caller& caller, Time now = {}) {
    const auto challenge = caller.read_challenge(door.answer({{}, caller.knock(0)}, true, now).reply);
    REQUIRE(challenge);
    return door.answer({{}, caller.knock(0, challenge->cookie)}, true, now);
}

}  // namespace

TEST_CASE("a wrong key gets no answer at all", "[trust]") {
    Rig rig;
    Invite invite = rig.invite();
    invite.key[7] ^= 1U;
    auto& guest = rig.join(invite, {named(rig.proxy.emplace(rig.host_address()).front.address())});
    rig.run(11s);
    CHECK(!rig.proxy->from_guest.empty());
    CHECK(rig.proxy->from_target.empty());
    CHECK(rig.host.came.empty());
    CHECK(guest.link->status().step == JoinStep::no_answer);
}

TEST_CASE("repeated, cut, altered and reflected datagrams do nothing", "[trust]") {
    Rig rig;
    auto& guest = play_recorded(rig);
    std::vector<std::string> recorded = rig.proxy->from_guest;
    recorded.insert(recorded.end(), rig.proxy->from_target.begin(), rig.proxy->from_target.end());
    const Socket stranger{any_loopback_port};
    const auto send_to_both = [&](const std::string& bytes) {
        stranger.send({rig.host_address()}, bytes);
        rig.proxy->back->send({rig.host_address()}, bytes);
        rig.proxy->front.send({rig.proxy->guest}, bytes);
    };
    for (const std::string& bytes : recorded) {
        send_to_both(bytes);
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            send_to_both(bytes.substr(0, i));
            std::string altered = bytes;
            altered[i] ^= 1;
            send_to_both(altered);
            if (i % 32 == 31) rig.frame();
        }
        rig.frame();
    }
    check_untouched(rig, guest);
    CHECK(stranger.receive(1).empty());
}

TEST_CASE("a whole recorded session replays to nothing, at once or later", "[trust]") {
    Rig rig;
    play_recorded(rig).link.reset();
    rig.run(GENERATE(1s, 60s));
    for (const std::string& bytes : std::vector{rig.proxy->from_guest}) {
        rig.proxy->back->send({rig.host_address()}, bytes);
        rig.frame();
    }
    CHECK(rig.host.came.size() == 1);
    CHECK(rig.host.reliable.size() + rig.host.unreliable.size() == 2);
}

TEST_CASE("a flood of junk, of any size, gets no answer and starves nothing", "[trust]") {
    Rig rig;
    auto& guest = play_recorded(rig);
    const Socket stranger{any_loopback_port};
    std::mt19937 random{2};
    const ENetAddress target = to_enet(rig.host_address());
    rig.each_frame = [&] {
        for (int i = 0; i < 100; ++i) {
            std::string junk(std::array{0, 9, 66, 66, 66, 300, 300, 5000}[random() % 8],
                             static_cast<char>(random()));
            if (!junk.empty()) junk[0] = static_cast<char>(0xA0 + random() % 0x26);
            const ENetBuffer buffer = enet_buffer(junk.data(), junk.size());
            enet_socket_send(static_cast<ENetSocket>(stranger.handle()), &target, &buffer, 1);
        }
    };
    check_untouched(rig, guest);
    for (int i = 0; i < 100; ++i) {
        guest.send(Delivery::unreliable, "input");
        rig.frame();
    }
    rig.frame();
    CHECK(rig.host.unreliable.size() == 101);
    CHECK(stranger.receive(1).empty());
}

TEST_CASE("each session has its own keys, which another holder of the invite cannot use", "[trust]") {
    Doorkeeper door;
    const Caller first{door.key()}, second{door.key()};
    const auto one = enter(door, first), two = enter(door, second);
    CHECK(!second.read_welcome(one.reply));
    CHECK(first.read_welcome(one.reply).value().sending == one.session.value().receiving);
    CHECK(one.session.value().receiving != two.session.value().receiving);
    CHECK(one.session.value().receiving != one.session.value().sending);
}

TEST_CASE("a holder of the invite cannot pose as the host", "[trust]") {
    // The impostor follows the handshake to the letter, but lacks the host's lasting key.
    Doorkeeper door;
    const Caller caller{door.key()};
    Key guest;
    std::uint8_t way = 0;
    Tag cookie, tag;
    REQUIRE(unpack(caller.knock(0), Kind::knock, way, guest, cookie, tag));
    const ExchangeKeys fresh, lasting;
    const Key secret = fresh.shared_secret(guest).value();
    Key veiled = digest<32>("veil", door.key(), secret);
    for (std::size_t i = 0; i < veiled.size(); ++i) veiled[i] ^= lasting.public_key()[i];
    const std::uint32_t id = 1;
    const Key sending = digest<32>("from host", id, door.key(), guest, fresh.public_key(), secret,
                                   lasting.shared_secret(guest).value());
    const std::string body = pack(id, fresh.public_key(), veiled, digest<16>("proof", sending));
    CHECK(!caller.read_welcome(pack(Kind::welcome, body, digest<16>("welcome", door.key(), guest, body))));
}

TEST_CASE("a cookie holds only for its address and its time, and a challenge is short", "[trust]") {
    Doorkeeper door;
    const Caller caller{door.key()};
    const std::string reply = door.answer({{}, caller.knock(0)}, true, {}).reply;
    CHECK(reply.size() <= caller.knock(0).size());
    const std::string knock = caller.knock(0, caller.read_challenge(reply).value().cookie);
    CHECK(!door.answer({{{1, 1}}, knock}, true, {}).session);
    CHECK(!door.answer({{}, knock}, true, Time{21s}).session);
    CHECK(door.answer({{}, knock}, true, Time{9s}).session);
    CHECK(!door.answer({{}, knock}, true, Time{9s}).session);
}

TEST_CASE("a datagram is fresh once, in any order, within the window", "[trust]") {
    const Key key = random_bytes<32>();
    Cipher cipher{{1, {}, key}};
    const auto is_fresh = [&](std::uint32_t number) {
        return cipher.open(number, encrypt(key, number, "x")).value().fresh;
    };
    for (const std::uint32_t number : {5U, 3U, 2000U, 977U, 1999U, UINT32_MAX}) {
        CHECK(is_fresh(number));
        CHECK(!is_fresh(number));
    }
    CHECK(!is_fresh(2001));
    CHECK(!cipher.open(8, encrypt(key, 9, "x")));
}

TEST_CASE("ENet gets no command that could make it hoard memory", "[trust]") {
    const std::string header(6, '\0');
    for (enet_uint8 number = 0; number < 16; ++number) {
        const std::size_t size =
            number < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(number) : 0;
        const std::string command =
            static_cast<char>(number) + std::string(std::max<std::size_t>(size, 4) - 1, '\0');
        const bool needed = number == 1 || number == 3 || number == 5 || number == 6 || number == 10;
        CHECK(has_only_stream_commands(header + command) == needed);
        CHECK(!has_only_stream_commands(header + command.substr(0, command.size() - 1)));
    }
}

}  // namespace starwake::test
