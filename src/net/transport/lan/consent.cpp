#include "consent.hpp"

#include "check_word.hpp"

namespace starwake::net::transport {
namespace {

constexpr std::size_t request_limit = 8;
constexpr Duration offer_period = 2s;
constexpr Duration asking_period = 200ms;
constexpr Duration request_silence_limit = 5s;

/// It is also the number under which a verdict is encrypted, so each has its own.
enum class Consent : std::uint8_t { pending, refused, given };

Key commit_to(const Key& guest, std::string_view name) {
    return digest<32>("commitment", guest, name);
}

Key consent_key(const Key& secret, const Key& commitment, const Key& host) {
    return digest<32>("consent", secret, commitment, host);
}

std::string verdict_datagram(const Key& shared, Consent consent, const InviteKey& key = {}) {
    return pack(Kind::consent_verdict, consent,
                encrypt(shared, static_cast<std::uint32_t>(consent), pack(key)));
}

}  // namespace

std::string ConsentDesk::receive(const Datagram& datagram, const Listing& listing, Time now) {
    if (datagram.route.pair != 0) return {};
    const Address from = datagram.route.address;
    Tag ticket;
    Key key;
    std::string_view name;
    if (unpack(datagram.bytes, Kind::consent_ask, ticket, key) && listing.accepts(ticket, from, now)) {
        return offer(from, key, now);
    }
    if (unpack(datagram.bytes, Kind::consent_reveal, key, name)) return take_reveal(from, key, name, now);
    return {};
}

std::string ConsentDesk::offer(Address from, const Key& commitment, Time now) {
    const Request* request = find(from, commitment);
    if (request == nullptr) {
        if (requests_.size() >= request_limit || !offers_.spend(now, offer_period, 4 * offer_period))
            return {};
        request = &requests_.emplace_back(Request{{RequestId{++last_request_}, {}, from}, commitment, now});
    }
    return pack(Kind::consent_offer, digest<16>("offer", commitment), request->own.public_key());
}

std::string ConsentDesk::take_reveal(Address from, const Key& guest, std::string_view name, Time now) {
    Request* request = find(from, commit_to(guest, name));
    if (request == nullptr) return {};
    if (!request->shared) {
        const auto secret = request->own.shared_secret(guest);
        if (!secret) {
            request->commitment = {};
            return {};
        }
        const Key& shared =
            request->shared.emplace(consent_key(*secret, request->commitment, request->own.public_key()));
        request->shown.name = printable_name(name);
        request->shown.check_word = check_word(shared);
    }
    request->heard = now;
    return request->verdict.empty() ? verdict_datagram(*request->shared, Consent::pending) : request->verdict;
}

ConsentDesk::Request* ConsentDesk::find(Address from, const Key& commitment) {
    for (Request& request : requests_) {
        if (request.shown.address == from && request.commitment == commitment) return &request;
    }
    return nullptr;
}

void ConsentDesk::expire(Time now) {
    std::erase_if(requests_,
                  [now](const Request& request) { return now - request.heard > request_silence_limit; });
}

std::vector<JoinRequest> ConsentDesk::requests() const {
    std::vector<JoinRequest> open;
    for (const Request& request : requests_) {
        if (request.shared && request.verdict.empty()) open.push_back(request.shown);
    }
    return open;
}

void ConsentDesk::answer(RequestId id, bool admit) {
    for (Request& request : requests_) {
        if (request.shown.id != id || !request.shared || !request.verdict.empty()) continue;
        request.verdict = admit ? verdict_datagram(*request.shared, Consent::given, key_)
                                : verdict_datagram(*request.shared, Consent::refused);
    }
}

ConsentRequest::ConsentRequest(const ListedGame& game, std::string_view name, Time now)
    : game_{game},
      name_{printable_name(name)},
      commitment_{commit_to(own_.public_key(), name_)},
      heard_{now} {}

std::string ConsentRequest::poll(Time now) {
    if (step_ != JoinStep::asking && step_ != JoinStep::awaiting_consent) return {};
    if (now - heard_ > request_silence_limit) step_ = JoinStep::request_lost;
    if (!repeater_.due(now, asking_period)) return {};
    return shared_ ? pack(Kind::consent_reveal, own_.public_key(), name_)
                   : pack(Kind::consent_ask, game_.ticket, commitment_);
}

void ConsentRequest::receive(const Datagram& datagram, Time now) {
    if (datagram.route != Route{game_.address}) return;
    Tag echo;
    Key host;
    // Only the first offer counts: after the reveal, another could be chosen for its word.
    if (step_ == JoinStep::asking && unpack(datagram.bytes, Kind::consent_offer, echo, host) &&
        echo == digest<16>("offer", commitment_)) {
        const auto secret = own_.shared_secret(host);
        if (secret) shared_ = consent_key(*secret, commitment_, host);
        step_ = secret ? JoinStep::awaiting_consent : JoinStep::request_lost;
        repeater_ = {};
        heard_ = now;
    }
    Consent consent{};
    std::string_view encrypted;
    if (step_ != JoinStep::awaiting_consent || !shared_ ||
        !unpack(datagram.bytes, Kind::consent_verdict, consent, encrypted))
        return;
    const std::string plain = decrypt(*shared_, static_cast<std::uint32_t>(consent), encrypted).value_or("");
    std::string_view rest = plain;
    InviteKey key;
    if (!take_field(rest, key)) return;
    heard_ = now;
    if (consent == Consent::refused) step_ = JoinStep::refused;
    if (consent == Consent::given) {
        invite_ = Invite{key, game_.address};
        step_ = JoinStep::calling;
    }
}

std::string ConsentRequest::word() const {
    return shared_ ? check_word(*shared_) : "";
}

}  // namespace starwake::net::transport
