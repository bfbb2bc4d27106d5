// Gives the input to everything that reads an invite, an address or a stranger's datagram.

#include "harness.hpp"
#include "relay/relay.hpp"
#include "relay/relay_client.hpp"
#include "transport/handshake.hpp"
#include "transport/lan/consent.hpp"
#include "transport/streams.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace starwake;
    using namespace net;
    using namespace transport;
    const std::string_view text = fuzz::text_of(data, size);
    const auto refusable = [](auto read) {
        try {
            read();
        } catch (const NetworkError&) {
            return;
        }
    };
    refusable([&] { fuzz::insist(parse_invite(invite_code(parse_invite(text))) == parse_invite(text)); });
    refusable([&] { parse_named_address(text); });
    has_only_stream_commands(text);
    fuzz::insist(printable_name(printable_name(text)) == printable_name(text));

    static Time now;
    now += 100ms;
    const Address from{0x0A000001, 1};
    const Datagram datagram{{from}, std::string{text}};
    static Doorkeeper door;
    static const Caller caller{door.key()};
    fuzz::insist(door.answer(datagram, true, now).reply.empty());
    fuzz::insist(!caller.read_challenge(text) && !caller.read_welcome(text));
    fuzz::insist(!Cipher{{}}.open(1, text));

    static Listing listing{"game"};
    static ConsentDesk desk{door.key()};
    static ConsentRequest request{{from}, "guest", now};
    fuzz::insist(listing.answer(datagram, now).size() <= size &&
                 desk.receive(datagram, listing, now).empty());
    request.receive(datagram, now);
    GameList list;
    list.receive({{from}, pack(Kind::lan_answer, list.query().substr(1, 8), text)}, now);

    static Relay relay;
    static RelayClient client = RelayClient::for_host(from, door.key(), now);
    fuzz::insist(relay.receive(from, text, now).value_or(Datagram{}).bytes.size() <= size);
    // The fuzzer learns the client's nonce by watching comparisons. A claim ends with the nonce.
    const std::string claim = client.receive(datagram, now);
    fuzz::insist(claim.empty() || claim.ends_with(text.substr(1, RelayNonce{}.size())));
    return 0;
}
