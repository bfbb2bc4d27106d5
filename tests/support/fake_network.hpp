#pragma once
// What screens take for the network: one game on a SimulatedNetwork, with no socket.

#include <starwake/net/network.hpp>
#include <starwake/platform/clock.hpp>

#include <set>

#include "support/simulated_network.hpp"

namespace starwake::test {

/// All that the machines of a test share. Its time is that of the machine that is furthest on.
struct FakeInternet {
    SimulatedNetwork wires;
    std::optional<net::HostingOptions> game;
    net::Invite invite{.key = {1, 2, 3}, .local = net::Address{0xC0A80102, net::default_game_port}};
    net::MappingStep mapping = net::MappingStep::no_router;
    std::vector<net::JoinRequest> requests;
    std::map<net::RequestId, bool> answers;
    SimulatedNetwork::End* latest_guest = nullptr;
    int calls = 0;  ///< This counts each time that a machine has hosted, joined or looked for games.
};

class FakeNetwork final : public net::Network {
public:
    FakeNetwork(std::shared_ptr<FakeInternet> internet, platform::Clock& clock)
        : internet_{std::move(internet)}, clock_{clock} {}

    FakeInternet& internet() { return *internet_; }

    std::unique_ptr<net::HostLink> host(const net::HostingOptions& options) override {
        ++internet_->calls;
        internet_->game = options;
        return std::make_unique<Host>(*this);
    }
    std::unique_ptr<net::GuestLink> join(const net::Invite& invite, const net::JoiningOptions&) override {
        ++internet_->calls;
        auto guest = std::make_unique<Guest>(*this);
        guest->call(invite);
        return guest;
    }
    std::unique_ptr<net::GuestLink> ask_to_join(const net::ListedGame&, std::string_view name) override {
        auto guest = std::make_unique<Guest>(*this);
        guest->ask(
            {net::RequestId(++internet_->calls), std::string{name}, {0xC0A80103, 1}, "amber-falcon-42"});
        return guest;
    }
    std::unique_ptr<net::GameBrowser> browse() override {
        ++internet_->calls;
        return std::make_unique<Browser>(*internet_);
    }

private:
    template <typename Kind>
    class Wired : public Kind {
    public:
        explicit Wired(FakeNetwork& network) : internet_{*network.internet_}, clock_{network.clock_} {}
        ~Wired() override {
            for (const net::PeerId peer : peers_) end_->disconnect(peer);
        }

        std::vector<net::LinkEvent> poll() override {
            internet_.wires.pass(std::max(platform::Nanoseconds{}, clock_.now() - internet_.wires.now()));
            std::vector<net::LinkEvent> events =
                end_ != nullptr ? end_->poll() : std::vector<net::LinkEvent>{};
            for (const net::LinkEvent& event : events) {
                if (event.kind == net::LinkEvent::Kind::connected) peers_.insert(event.peer);
                if (event.kind == net::LinkEvent::Kind::disconnected) peers_.erase(event.peer);
            }
            return events;
        }
        void send(net::PeerId peer, net::Delivery delivery, std::string_view bytes) override {
            end_->send(peer, delivery, bytes);
        }
        void flush() override {}
        std::size_t backlog(net::PeerId peer) const override { return end_->backlog(peer); }
        void disconnect(net::PeerId peer) override { end_->disconnect(peer); }

    protected:
        FakeInternet& internet_;
        platform::Clock& clock_;
        SimulatedNetwork::End* end_ = nullptr;
        std::set<net::PeerId> peers_;
    };

    class Host final : public Wired<net::HostLink> {
    public:
        explicit Host(FakeNetwork& network) : Wired{network} { end_ = &internet_.wires.host(); }
        ~Host() override { internet_.game.reset(); }

        net::HostStatus status() const override {
            return {.invite = net::invite_code(internet_.invite),
                    .invite_complete = true,
                    .listing = net::ListingStep::listed,
                    .mapping = internet_.mapping,
                    .relay = internet_.game.value().relay ? net::RelayStep::ready : net::RelayStep::off,
                    .requests = internet_.requests};
        }
        void answer(net::RequestId id, bool admit) override {
            std::erase_if(internet_.requests,
                          [id](const net::JoinRequest& request) { return request.id == id; });
            internet_.answers[id] = admit;
        }
    };

    class Guest final : public Wired<net::GuestLink> {
    public:
        using Wired::Wired;

        void call(const net::Invite& invite) {
            status_ = {.tried = {net::Way::local},
                       .check_word = status_.check_word,
                       .invite = net::invite_code(invite)};
            called_at_ = clock_.now();
            if (internet_.game && invite == internet_.invite)
                end_ = internet_.latest_guest = &internet_.wires.add_guest();
        }
        void ask(const net::JoinRequest& request) {
            internet_.requests.push_back(request);
            request_ = request.id;
            status_ = {.step = net::JoinStep::awaiting_consent, .check_word = request.check_word};
        }

        std::vector<net::LinkEvent> poll() override {
            using enum net::JoinStep;
            std::vector<net::LinkEvent> events = Wired::poll();
            net::JoinStep& step = status_.step;
            if (step == awaiting_consent && internet_.answers.contains(request_)) {
                step = refused;
                if (internet_.answers[request_]) call(internet_.invite);
            }
            if (step == calling && clock_.now() - called_at_ > std::chrono::seconds{10}) step = no_answer;
            if (net::is_final(step)) return events;
            if (step == connected && peers_.empty()) step = internet_.game ? reconnecting : host_left;
            if (!peers_.empty()) step = connected;
            return events;
        }
        void disconnect(net::PeerId peer) override {
            status_.step = net::JoinStep::left;
            Wired::disconnect(peer);
        }
        net::JoinStatus status() const override { return status_; }

    private:
        net::JoinStatus status_;
        net::RequestId request_{};
        platform::Nanoseconds called_at_{};
    };

    class Browser final : public net::GameBrowser {
    public:
        explicit Browser(const FakeInternet& internet) : internet_{internet} {}

        std::vector<net::ListedGame> poll() override {
            if (!internet_.game) return {};
            return {{internet_.invite.local.value(), internet_.game->name}};
        }

    private:
        const FakeInternet& internet_;
    };

    std::shared_ptr<FakeInternet> internet_;
    platform::Clock& clock_;
};

}  // namespace starwake::test
