#include "relay_client.hpp"

namespace starwake::net::transport {
namespace {

constexpr Duration relay_retry_period = 250ms;
constexpr Duration relay_refresh_period = 1500ms;
constexpr Duration relay_silence_limit = 6s;

}  // namespace

RelayClient::RelayClient(const RelayRoom& room, const InviteKey& key, Time now)
    : room_{room}, guests_{digest<32>("relay guests", key)}, heard_{now} {}

RelayClient RelayClient::for_host(Address relay, const InviteKey& key, Time now) {
    const SigningKeys host{random_bytes<32>()};
    RelayClient client{{relay, room_of(host.public_key())}, key, now};
    client.host_ = host;
    return client;
}

RelayClient RelayClient::for_guest(const RelayRoom& room, const InviteKey& key, Time now) {
    return {room, key, now};
}

std::string RelayClient::poll(Time now) {
    if (now - heard_ > relay_silence_limit) step_ = RelayStep::silent;
    if (step_ == RelayStep::ready && now - heard_ < relay_refresh_period) return {};
    // The padding makes the question as long as its answer.
    return asks_.due(now, relay_retry_period) ? pack(Kind::relay_ask, nonce_, Tag{}) : "";
}

std::string RelayClient::receive(const Datagram& datagram, Time now) {
    if (datagram.route != Route{room_.relay}) return {};
    RelayNonce nonce;
    Tag cookie;
    if (unpack(datagram.bytes, Kind::relay_cookie, nonce, cookie) && nonce == nonce_ &&
        claims_.spend(now, relay_retry_period / 2, 1s)) {
        const std::string claim =
            host_ ? host_claim(cookie, host_->public_key(), guests_.public_key(), ++serial_)
                  : guest_claim(cookie, room_.id);
        return pack(claim, (host_ ? *host_ : guests_).sign(claim), nonce_);
    }
    RelayVerdict verdict{};
    std::uint32_t pair = 0;
    if (unpack(datagram.bytes, Kind::relay_verdict, nonce, verdict, pair) && nonce == nonce_) {
        heard_ = now;
        step_ = verdict == RelayVerdict::ready  ? RelayStep::ready
                : verdict == RelayVerdict::full ? RelayStep::full
                                                : RelayStep::no_such_game;
        if (verdict == RelayVerdict::ready) pair_ = pair;
    }
    return {};
}

}  // namespace starwake::net::transport
