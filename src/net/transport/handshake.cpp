#include "handshake.hpp"

namespace starwake::net::transport {
namespace {

constexpr std::size_t visit_limit = 256;

/// Encrypts or decrypts the host's lasting key.
Key veil(Key lasting, const InviteKey& key, const Key& fresh_secret) {
    const Key pad = digest<32>("veil", key, fresh_secret);
    for (std::size_t i = 0; i < lasting.size(); ++i) lasting[i] ^= pad[i];
    return lasting;
}

/// Returns the keys as the host uses them.
SessionKeys derive_keys(std::uint32_t id, const InviteKey& key, const Key& guest, const Key& host,
                        const Key& fresh_secret, const Key& lasting_secret) {
    const std::string all = pack(id, key, guest, host, fresh_secret, lasting_secret);
    return {id, digest<32>("from host", all), digest<32>("from guest", all)};
}

}  // namespace

InviteKey Doorkeeper::fingerprint(const Key& host) {
    return digest<16>("invite key", host);
}

Doorkeeper::Answer Doorkeeper::answer(const Datagram& datagram, bool has_room, Time now) {
    std::uint8_t way = 0;
    Key guest;
    Tag cookie;
    Tag tag;
    if (!unpack(datagram.bytes, Kind::knock, way, guest, cookie, tag)) return {};
    if (!same_tag(tag, digest<16>("knock", key_, way, guest, cookie))) return {};

    while (!visits_.empty() && now - visits_.front().time > 2 * CookieJar::period) visits_.pop_front();
    for (const Visit& visit : visits_) {
        if (visit.guest == guest) return {visit.route == datagram.route ? visit.welcome : ""};
    }
    const bool full = !has_room || visits_.size() >= visit_limit;
    const std::string subject = pack(datagram.route.address, datagram.route.pair, guest);
    if (!full && cookies_.accepts(cookie, subject, now)) return admit(guest, datagram.route, now);
    const std::string body = pack(way, full, cookies_.make(subject, now));
    return {pack(Kind::challenge, body, digest<16>("challenge", key_, guest, body))};
}

Doorkeeper::Answer Doorkeeper::admit(const Key& guest, Route route, Time now) {
    // Even a visit that fails is counted, since it costs a key exchange.
    Visit& visit = visits_.emplace_back(Visit{guest, route, now, ++last_session_, {}});
    const ExchangeKeys fresh;
    const auto fresh_secret = fresh.shared_secret(guest);
    const auto lasting_secret = lasting_.shared_secret(guest);
    if (!fresh_secret || !lasting_secret) return {};
    const SessionKeys keys =
        derive_keys(visit.session, key_, guest, fresh.public_key(), *fresh_secret, *lasting_secret);
    const std::string body =
        pack(keys.id, fresh.public_key(), veil(lasting_.public_key(), key_, *fresh_secret),
             digest<16>("proof", keys.sending));
    visit.welcome = pack(Kind::welcome, body, digest<16>("welcome", key_, guest, body));
    return {visit.welcome, keys};
}

void Doorkeeper::settle(std::uint32_t session) {
    for (Visit& visit : visits_) {
        if (visit.session == session) visit.welcome.clear();
    }
}

std::string Caller::knock(std::uint8_t way, const Tag& cookie) const {
    const std::string body = pack(way, own_.public_key(), cookie);
    return pack(Kind::knock, body, digest<16>("knock", key_, body));
}

std::optional<Caller::Challenge> Caller::read_challenge(std::string_view datagram) const {
    Challenge challenge;
    std::uint8_t full = 0;
    Tag tag;
    if (!unpack(datagram, Kind::challenge, challenge.way, full, challenge.cookie, tag) ||
        !same_tag(tag,
                  digest<16>("challenge", key_, own_.public_key(), challenge.way, full, challenge.cookie))) {
        return std::nullopt;
    }
    challenge.full = full != 0;
    return challenge;
}

std::optional<SessionKeys> Caller::read_welcome(std::string_view datagram) const {
    std::uint32_t id = 0;
    Key host;
    Key veiled;
    Tag proof;
    Tag tag;
    // The tag turns strangers away before any costly arithmetic.
    if (!unpack(datagram, Kind::welcome, id, host, veiled, proof, tag) || id == 0 ||
        !same_tag(tag, digest<16>("welcome", key_, own_.public_key(), id, host, veiled, proof))) {
        return std::nullopt;
    }
    const auto fresh_secret = own_.shared_secret(host);
    if (!fresh_secret) return std::nullopt;
    const Key lasting = veil(veiled, key_, *fresh_secret);
    const auto lasting_secret = own_.shared_secret(lasting);
    if (!lasting_secret || !same_tag(Doorkeeper::fingerprint(lasting), key_)) return std::nullopt;
    const SessionKeys hosts = derive_keys(id, key_, own_.public_key(), host, *fresh_secret, *lasting_secret);
    if (!same_tag(proof, digest<16>("proof", hosts.sending))) return std::nullopt;
    return SessionKeys{id, hosts.receiving, hosts.sending};
}

}  // namespace starwake::net::transport
