#include "rig.hpp"

namespace starwake::test {
namespace {

Invite sample_invite(unsigned parts) {
    Invite invite{{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}};
    if ((parts & 1U) != 0) invite.local = Address{0xC0A80114, 47625};
    if ((parts & 2U) != 0) invite.internet = Address{0xCB007105, 50000};
    if ((parts & 4U) != 0) invite.room = RelayRoom{{0xC6336407, 4000}, {9, 8, 7}};
    return invite;
}

template <class Read>
std::optional<NetworkFault> fault_of(Read read, const std::string& text) {
    try {
        read(text);
    } catch (const NetworkError& error) {
        return error.fault;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("an invite survives what chat programs and people do to it", "[invite]") {
    const Invite invite = sample_invite(GENERATE(range(0U, 8U)));
    const std::string code = invite_code(invite);
    CHECK(code.size() <= 84);
    std::string mangled;
    for (const char c : code) {
        mangled += c == '0' ? 'O' : c == '1' ? 'l' : static_cast<char>(std::tolower(c));
        mangled += std::array{"", " ", "\r\n> ", "-", "\xE2\x80\x8B"}[mangled.size() % 5];
    }
    for (const std::string& text :
         {code, mangled, "Join my Starwake game: \xE2\x80\x9C" + code + "\xE2\x80\x9D and hurry",
          "swk1 was wrong, use `" + code + "`"}) {
        CHECK(parse_invite(text) == invite);
    }
}

TEST_CASE("a cut, mistyped or newer invite says so", "[invite]") {
    const std::string code = invite_code(sample_invite(7));
    for (std::size_t size = 3; size < code.size(); ++size)
        CHECK(fault_of(parse_invite, code.substr(0, size)) == NetworkFault::cut_invite);
    for (std::size_t i = 4; i < code.size(); ++i) {
        std::string wrong = code;
        wrong[i] = wrong[i] == 'X' ? 'U' : 'X';
        CHECK(fault_of(parse_invite, wrong) == NetworkFault::mistyped_invite);
    }
    CHECK(fault_of(parse_invite, "SWK2" + code.substr(4)) == NetworkFault::newer_invite);
    CHECK(fault_of(parse_invite, "") == NetworkFault::no_invite);
    CHECK(fault_of(parse_invite, "Starwake, answer me") == NetworkFault::no_invite);
}

TEST_CASE("addresses are read strictly", "[invite]") {
    CHECK(to_string(parse_listen_address(" 10.0.200.3:0\n")) == "10.0.200.3:0");
    CHECK(parse_listen_address("localhost:9") == Address{loopback_ip, 9});
    CHECK(parse_named_address("relay.example:65535").name == "relay.example");
    for (const char* text : {"", ":1", "a", "a:", "a:0", "a:65536", "a:-1", "1.2.3:4", "1.2.3.256:4",
                             "1.2.3.4.5:6", "a b:1", "http://a:1"}) {
        CHECK(fault_of(parse_named_address, text) == NetworkFault::bad_address);
    }
    CHECK(fault_of(parse_named_address, "[::1]:5") == NetworkFault::ipv6_address);
    CHECK(fault_of(parse_listen_address, "relay.example:5") == NetworkFault::bad_address);
    CHECK(scope_of(parse_ip("172.31.0.1").value()) == AddressScope::local);
    CHECK(scope_of(parse_ip("172.32.0.1").value()) == AddressScope::internet);
    CHECK(scope_of(parse_ip("100.127.0.1").value()) == AddressScope::carrier);
    CHECK(scope_of(parse_ip("239.1.1.1").value()) == AddressScope::unusable);
}

}  // namespace starwake::test
