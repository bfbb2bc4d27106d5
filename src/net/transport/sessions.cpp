#include "sessions.hpp"

#include <stdexcept>
#include <utility>

namespace starwake::net::transport {
namespace {

constexpr Duration keep_alive_period = 200ms;
constexpr Duration silence_limit = 5s;
constexpr Duration opening_limit = 15s;
/// A guest is followed to a new address only once the old one is quiet, so that racing a copy of its datagram
/// from elsewhere diverts nothing.
constexpr Duration moving_delay = 500ms;
/// Nothing acknowledges a goodbye. If all are lost, the peer notices the silence.
constexpr int goodbye_count = 5;

}  // namespace

Sessions::Sessions(Socket socket, Side side, std::size_t limit)
    : socket_{std::move(socket)}, side_{side}, streams_{socket_, *this, side, limit} {}

Sessions::~Sessions() {
    streams_.flush();
    for (auto& [id, session] : sessions_) say_goodbye(session);
}

void Sessions::add(PeerId peer, const SessionKeys& keys, Route route, Time now) {
    sessions_.emplace(keys.id, Session{peer, Cipher{keys}, route, now, now, now, now});
    if (side_ == Side::guest) streams_.connect(keys.id);
}

void Sessions::reroute(Route route) {
    for (auto& [id, session] : sessions_) session.route = route;
}

Sessions::News Sessions::poll(Time now) {
    now_ = now;
    for (Streams::Event& event : streams_.poll()) {
        Session& session = sessions_.at(event.session);
        session.connected = true;
        const auto kind = event.message ? LinkEvent::Kind::message : LinkEvent::Kind::connected;
        news_.events.push_back(
            {kind, session.peer, Delivery::reliable, std::move(event.message).value_or("")});
    }
    for (auto entry = sessions_.begin(); entry != sessions_.end();) {
        if (tend(entry->first, entry->second)) {
            ++entry;
            continue;
        }
        if (entry->second.connected)
            news_.events.push_back({LinkEvent::Kind::disconnected, entry->second.peer});
        streams_.close(entry->first);
        entry = sessions_.erase(entry);
    }
    return std::exchange(news_, {});
}

bool Sessions::tend(std::uint32_t id, Session& session) {
    if (session.heard_goodbye) {
        news_.heard_goodbye = true;
        return false;
    }
    if (now_ - session.heard > silence_limit) return false;
    if (session.connected ? !streams_.is_open(id) : now_ - session.started > opening_limit) return false;
    if (session.parting && streams_.backlog(id) == 0) {
        say_goodbye(session);
        return false;
    }
    if (now_ - session.spoke >= keep_alive_period) say(session, Content::keep_alive);
    return true;
}

std::optional<Envelope::Contents> Sessions::open(Address from, std::string_view datagram) {
    if (datagram.size() > datagram_size_limit) return std::nullopt;
    Route route{from};
    if (std::string_view inner; unpack(datagram, Kind::relay_data, route.pair, inner)) datagram = inner;

    std::uint32_t id = 0;
    std::uint32_t number = 0;
    std::string_view encrypted;
    if (!unpack(datagram, Kind::sealed, id, number, encrypted)) {
        news_.unsealed.push_back({route, std::string{datagram}});
        return std::nullopt;
    }
    const auto found = sessions_.find(id);
    if (found == sessions_.end()) return std::nullopt;
    Session& session = found->second;
    const auto opened = session.cipher.open(number, encrypted);
    if (!opened) return std::nullopt;
    if (route == session.route) session.heard_on_route = now_;
    if (!opened->fresh) return std::nullopt;
    session.heard = now_;
    if (side_ == Side::host && now_ - session.heard_on_route > moving_delay) {
        session.route = route;
        session.heard_on_route = now_;
    }
    return receive(id, session, opened->plain);
}

std::optional<Envelope::Contents> Sessions::receive(std::uint32_t id, Session& session,
                                                    std::string_view plain) {
    Content content{};
    if (!take_field(plain, content)) return std::nullopt;
    if (content == Content::stream) return Contents{id, std::string{plain}};
    if (content == Content::goodbye) session.heard_goodbye = true;
    if (content == Content::unreliable && session.connected && plain.size() <= unreliable_size_limit) {
        news_.events.push_back(
            {LinkEvent::Kind::message, session.peer, Delivery::unreliable, std::string{plain}});
    }
    return std::nullopt;
}

Datagram Sessions::seal(std::uint32_t id, std::string_view bytes) {
    Session& session = sessions_.at(id);
    session.spoke = now_;
    return {session.route, session.cipher.seal(pack(Content::stream, bytes))};
}

void Sessions::say(Session& session, Content content, std::string_view bytes) {
    session.spoke = now_;
    socket_.send(session.route, session.cipher.seal(pack(content, bytes)));
}

void Sessions::say_goodbye(Session& session) {
    for (int i = 0; i < goodbye_count; ++i) say(session, Content::goodbye);
}

std::uint32_t Sessions::id_of(PeerId peer) const {
    for (const auto& [id, session] : sessions_) {
        if (session.peer == peer && session.connected) return id;
    }
    return 0;
}

void Sessions::send(PeerId peer, Delivery delivery, std::string_view bytes) {
    if (bytes.size() > (delivery == Delivery::reliable ? reliable_size_limit : unreliable_size_limit)) {
        throw std::length_error{"a message is larger than a link carries"};
    }
    const std::uint32_t id = id_of(peer);
    if (id == 0 || sessions_.at(id).parting) return;
    if (delivery == Delivery::reliable) return streams_.send(id, bytes);
    // It passes ENet by, so no throttle drops it and no window holds it back.
    say(sessions_.at(id), Content::unreliable, bytes);
}

std::size_t Sessions::backlog(PeerId peer) const {
    return streams_.backlog(id_of(peer));
}

void Sessions::disconnect(PeerId peer) {
    for (auto& [id, session] : sessions_) session.parting = session.parting || session.peer == peer;
}

}  // namespace starwake::net::transport
