#include "dialer.hpp"
#include "lan/consent.hpp"
#include "links.hpp"
#include "lookup.hpp"
#include "sessions.hpp"

namespace starwake::net::transport {
namespace {

/// After this long with no connection, the status says that nobody answers.
constexpr Duration calling_patience = 10s;
constexpr Duration reconnecting_patience = 30s;

class UdpGuestLink final : public GuestLink {
public:
    UdpGuestLink(const Invite& invite, const JoiningOptions& options, NetworkClock clock)
        : clock_{std::move(clock)}, invite_{invite} {
        if (options.address) {
            lookup_.emplace(*options.address);
            finish_lookup(clock_());
        } else {
            dial(std::nullopt, clock_());
        }
    }

    UdpGuestLink(const ListedGame& game, std::string_view name, NetworkClock clock)
        : clock_{std::move(clock)}, step_{JoinStep::asking}, listed_at_{game.address} {
        request_.emplace(game, name, clock_());
        open_socket(scope_of(game.address.ip) == AddressScope::loopback);
    }

    std::vector<LinkEvent> poll() override {
        const Time now = clock_();
        finish_lookup(now);
        if (!sessions_) return {};
        Sessions::News news = sessions_->poll(now);
        const auto is_connected = [](const LinkEvent& event) {
            return event.kind == LinkEvent::Kind::connected;
        };
        if (!is_final(step_) && std::any_of(news.events.begin(), news.events.end(), is_connected))
            step_ = JoinStep::connected;
        if (!is_final(step_) && news.heard_goodbye) step_ = JoinStep::host_left;
        if (!is_final(step_) && request_ && !dialer_) {
            ask(*request_, *sessions_, news.unsealed, now);
        } else if (!is_final(step_) && dialer_) {
            keep_connected(*dialer_, *sessions_, news.unsealed, now);
        }
        return std::move(news.events);
    }

    void send(PeerId peer, Delivery delivery, std::string_view bytes) override {
        if (sessions_) sessions_->send(peer, delivery, bytes);
    }
    void flush() override {
        if (sessions_) sessions_->flush();
    }
    std::size_t backlog(PeerId peer) const override { return sessions_ ? sessions_->backlog(peer) : 0; }

    void disconnect(PeerId) override {
        if (!is_final(step_)) step_ = JoinStep::left;
        // The caller may not yet know of a session that is still opening.
        if (sessions_) sessions_->disconnect(PeerId{last_peer_});
    }

    JoinStatus status() const override {
        JoinStatus status{step_};
        if (request_) status.check_word = request_->word();
        if (!dialer_) return status;
        status.invite = invite_code(invite_);
        status.tried = dialer_->ways();
        status.relay = dialer_->relay_step();
        if (step_ == JoinStep::connected) status.way = dialer_->way();
        if (step_ != JoinStep::connected && !is_final(step_) && dialer_->is_host_full())
            status.step = JoinStep::full;
        return status;
    }

private:
    void open_socket(bool on_loopback) {
        if (!sessions_) sessions_.emplace(Socket{{on_loopback ? loopback_ip : 0, 0}}, Side::guest, 1);
    }

    void finish_lookup(Time now) {
        if (step_ != JoinStep::looking_up || !lookup_ || !lookup_->done()) return;
        step_ = JoinStep::unknown_name;
        if (const auto address = lookup_->result()) dial(address, now);
    }

    void dial(std::optional<Address> only, Time now) {
        open_socket(dialer_.emplace(invite_, only, now).is_loopback_only());
        step_ = JoinStep::calling;
        patience_end_ = now + calling_patience;
    }

    void ask(ConsentRequest& request, const Sessions& sessions, const std::vector<Datagram>& datagrams,
             Time now) {
        for (const Datagram& datagram : datagrams) request.receive(datagram, now);
        sessions.socket().send({listed_at_}, request.poll(now));
        step_ = request.step();
        if (const auto& invite = request.invite()) {
            invite_ = *invite;
            dial(std::nullopt, now);
        }
    }

    void keep_connected(Dialer& dialer, Sessions& sessions, const std::vector<Datagram>& datagrams,
                        Time now) {
        if (had_session_ && sessions.size() == 0) dialer.restart();
        if (step_ == JoinStep::connected && sessions.size() == 0) {
            step_ = JoinStep::reconnecting;
            patience_end_ = now + reconnecting_patience;
        }
        for (const Datagram& datagram : datagrams) {
            if (const auto keys = dialer.receive(sessions.socket(), datagram, now)) {
                sessions.add(PeerId{++last_peer_}, *keys, dialer.route(), now);
                sessions.flush();
            }
        }
        had_session_ = sessions.size() > 0;
        if (had_session_) {
            dialer.stay(sessions.socket(), now);
            sessions.reroute(dialer.route());
        } else {
            dialer.call(sessions.socket(), now);
            if (now >= patience_end_) step_ = JoinStep::no_answer;
        }
    }

    NetworkClock clock_;
    JoinStep step_ = JoinStep::looking_up;
    Invite invite_;
    Address listed_at_;
    std::optional<Lookup> lookup_;
    std::optional<ConsentRequest> request_;
    std::optional<Dialer> dialer_;
    std::optional<Sessions> sessions_;
    Time patience_end_;
    std::uint32_t last_peer_ = 0;
    bool had_session_ = false;
};

}  // namespace

std::unique_ptr<GuestLink> make_guest_link(const Invite& invite, const JoiningOptions& options,
                                           NetworkClock clock) {
    return std::make_unique<UdpGuestLink>(invite, options, std::move(clock));
}

std::unique_ptr<GuestLink> make_guest_link(const ListedGame& game, std::string_view name,
                                           NetworkClock clock) {
    return std::make_unique<UdpGuestLink>(game, name, std::move(clock));
}

}  // namespace starwake::net::transport
