#include "transport/lan/consent.hpp"
#include "rig.hpp"

namespace starwake::test {
namespace {

constexpr Route lan_host{{0x0A000001, 1}}, lan_guest{{0x0A000002, 1}};

/// A listed game and a browser, with no sockets.
struct SimulatedLan {
    ListedGame browse() {
        list.receive({lan_host, listing.answer({lan_guest, list.query()}, now)}, now);
        return list.games(now).at(0);
    }
    void talk(ConsentRequest& request, int rounds = 3) {
        for (int i = 0; i < rounds; ++i, now += 200ms) {
            const std::string reply = desk.receive({lan_guest, request.poll(now)}, listing, now);
            CHECK(reply.find(pack(key)) == std::string::npos);
            request.receive({lan_host, reply}, now);
            desk.expire(now);
        }
    }

    Time now{1000s};
    InviteKey key = random_bytes<16>();
    Listing listing{std::string(100, 'n')};
    ConsentDesk desk{key};
    GameList list;
};

}  // namespace

TEST_CASE("a listing answers only its own network, and with no more than it got", "[consent]") {
    SimulatedLan lan;
    CHECK(lan.listing.answer({lan_guest, lan.list.query()}, lan.now).size() == lan.list.query().size());
    CHECK(lan.listing.answer({{{0xCB007105, 1}}, lan.list.query()}, lan.now).empty());
    CHECK(lan.listing.answer({lan_guest, lan.list.query().substr(0, 20)}, lan.now).empty());
    CHECK(lan.browse().name == std::string(listed_name_limit, 'n'));
    CHECK(lan.list.games(lan.now + 5s).empty());
}

TEST_CASE("a stranger's name is safe to show", "[consent]") {
    CHECK(printable_name("a\n\x1B\xC2\x9B\xE2\x80\xAE\xC3\xA9\xFF") == "a\xC3\xA9\xEF\xBF\xBD");
    CHECK(printable_name(std::string(47, 'a') + "\xC3\xA9") == std::string(47, 'a'));
}

TEST_CASE("only the host's consent gives the key, and both see one word", "[consent]") {
    SimulatedLan lan;
    ConsentRequest request{lan.browse(), "Ada", lan.now};
    lan.talk(request, 200);
    const JoinRequest shown = lan.desk.requests().at(0);
    CHECK(shown.name == "Ada");
    CHECK(shown.check_word == request.word());
    CHECK(request.step() == JoinStep::awaiting_consent);
    CHECK(!request.invite());

    const bool admit = GENERATE(true, false);
    lan.desk.answer(shown.id, admit);
    lan.desk.answer(shown.id, !admit);
    lan.talk(request);
    CHECK(lan.desk.requests().empty());
    CHECK(request.step() == (admit ? JoinStep::calling : JoinStep::refused));
    CHECK(request.invite() == (admit ? std::optional{Invite{lan.key, lan_host.address}} : std::nullopt));
}

TEST_CASE("neither side's key can be changed after the other's is known", "[consent]") {
    SimulatedLan lan;
    ConsentRequest request{lan.browse(), "Ada", lan.now};
    const std::string offer = lan.desk.receive({lan_guest, request.poll(lan.now)}, lan.listing, lan.now);
    const Key other = ExchangeKeys{}.public_key();
    CHECK(
        lan.desk
            .receive({lan_guest, pack(Kind::consent_reveal, other, std::string{"Ada"})}, lan.listing, lan.now)
            .empty());
    CHECK(lan.desk.requests().empty());

    request.receive({lan_host, offer}, lan.now);
    const std::string word = request.word();
    request.receive({lan_host, pack(offer.substr(0, 17), other)}, lan.now);
    CHECK(!word.empty());
    CHECK(request.word() == word);
}

TEST_CASE("guesses at a word are few, and need a ticket", "[consent]") {
    SimulatedLan lan;
    ConsentRequest ticketless{{lan_host.address}, "", lan.now};
    lan.talk(ticketless, 30);
    CHECK(ticketless.step() == JoinStep::request_lost);

    int offers = 0;
    for (int i = 0; i < 600; ++i, lan.now += 100ms) {
        const std::string ask = pack(Kind::consent_ask, lan.browse().ticket, random_bytes<32>());
        offers += lan.desk.receive({lan_guest, ask}, lan.listing, lan.now).empty() ? 0 : 1;
        lan.desk.expire(lan.now);
    }
    CHECK(offers == Approx(33).margin(1));
}

}  // namespace starwake::test
