#include "handshake.hpp"
#include "lan/consent.hpp"
#include "links.hpp"
#include "lookup.hpp"
#include "port_mapping.hpp"
#include "relay/relay_client.hpp"
#include "sessions.hpp"

namespace starwake::net::transport {
namespace {

constexpr std::size_t queries_per_poll = 64;

Socket open_game_socket(const HostingOptions& options) {
    if (options.listen) return Socket{*options.listen};
    try {
        return Socket{{0, default_game_port}};
    } catch (const NetworkError&) {
        return Socket{Address{}};
    }
}

class UdpHostLink final : public HostLink {
public:
    UdpHostLink(const HostingOptions& options, NetworkClock clock,
                std::vector<std::shared_future<void>>& errands)
        : clock_{std::move(clock)},
          peer_limit_{options.peer_limit},
          sessions_{open_game_socket(options), Side::host, options.peer_limit},
          local_{sessions_.socket().address()},
          listing_{options.name} {
        if (local_.ip == 0) local_.ip = own_ip().value_or(loopback_ip);
        if (!options.listen) {
            start_listing();
            errands.push_back(mapping_.emplace(local_.port).ended());
        }
        if (options.relay) relay_lookup_.emplace(*options.relay);
        start_relay(clock_());
    }

    std::vector<LinkEvent> poll() override {
        const Time now = clock_();
        Sessions::News news = sessions_.poll(now);
        for (const LinkEvent& event : news.events) {
            if (event.kind == LinkEvent::Kind::connected)
                doorkeeper_.settle(static_cast<std::uint32_t>(event.peer));
        }
        for (const Datagram& datagram : news.unsealed) receive(datagram, now);
        if (listing_socket_) {
            // The answer leaves by the game's socket, which tells the browser the game's port.
            for (const Datagram& query : listing_socket_->receive(queries_per_poll))
                post(query.route, listing_.answer(query, now));
        }
        desk_.expire(now);
        start_relay(now);
        if (relay_) post({relay_->room().relay}, relay_->poll(now));
        return std::move(news.events);
    }

    void send(PeerId peer, Delivery delivery, std::string_view bytes) override {
        sessions_.send(peer, delivery, bytes);
    }
    void flush() override { sessions_.flush(); }
    std::size_t backlog(PeerId peer) const override { return sessions_.backlog(peer); }
    void disconnect(PeerId peer) override { sessions_.disconnect(peer); }
    void answer(RequestId request, bool admit) override { desk_.answer(request, admit); }

    HostStatus status() const override {
        const PortMapping::State mapping =
            mapping_ ? mapping_->state() : PortMapping::State{MappingStep::off};
        const RelayStep relay = relay_          ? relay_->step()
                                : relay_lookup_ ? RelayStep::looking_up
                                                : without_relay_;
        Invite invite{doorkeeper_.key(), local_, mapping.internet};
        if (relay_) invite.room = relay_->room();
        return {.invite = invite_code(invite),
                .invite_complete = mapping.step != MappingStep::searching && relay != RelayStep::looking_up,
                .local = local_,
                .internet = mapping.internet,
                .listing = listing_step_,
                .mapping = mapping.step,
                .relay = relay,
                .requests = desk_.requests()};
    }

private:
    void start_listing() {
        try {
            listing_socket_.emplace(Address{0, listing_port}, Socket::Use::shared_port);
            listing_step_ = local_.ip == loopback_ip ? ListingStep::no_network : ListingStep::listed;
        } catch (const NetworkError&) {
            listing_step_ = ListingStep::port_taken;
        }
    }

    void start_relay(Time now) {
        if (!relay_lookup_ || !relay_lookup_->done()) return;
        if (const auto address = relay_lookup_->result()) {
            relay_ = RelayClient::for_host(*address, doorkeeper_.key(), now);
        } else {
            without_relay_ = RelayStep::unknown_name;
        }
        relay_lookup_.reset();
    }

    void receive(const Datagram& datagram, Time now) {
        const Doorkeeper::Answer answer = doorkeeper_.answer(datagram, sessions_.size() < peer_limit_, now);
        if (answer.session) sessions_.add(PeerId{answer.session->id}, *answer.session, datagram.route, now);
        post(datagram.route, answer.reply);
        if (listing_socket_) post(datagram.route, desk_.receive(datagram, listing_, now));
        if (relay_) post(datagram.route, relay_->receive(datagram, now));
    }

    void post(Route route, std::string_view datagram) const { sessions_.socket().send(route, datagram); }

    NetworkClock clock_;
    std::size_t peer_limit_;
    Sessions sessions_;
    Address local_;
    Doorkeeper doorkeeper_;

    Listing listing_;
    ConsentDesk desk_{doorkeeper_.key()};
    std::optional<Socket> listing_socket_;
    ListingStep listing_step_ = ListingStep::off;

    std::optional<PortMapping> mapping_;
    std::optional<Lookup> relay_lookup_;
    std::optional<RelayClient> relay_;
    RelayStep without_relay_ = RelayStep::off;
};

}  // namespace

std::unique_ptr<HostLink> make_host_link(const HostingOptions& options, NetworkClock clock,
                                         std::vector<std::shared_future<void>>& errands) {
    return std::make_unique<UdpHostLink>(options, std::move(clock), errands);
}

}  // namespace starwake::net::transport
