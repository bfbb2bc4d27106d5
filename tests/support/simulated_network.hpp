#pragma once
// A network in memory, on a clock that the test moves. The same seed gives the same losses and delays.

#include <starwake/math/rng.hpp>
#include <starwake/net/link.hpp>

#include <algorithm>
#include <chrono>
#include <deque>
#include <map>
#include <optional>
#include <stdexcept>

namespace starwake::test {

struct NetworkWeather {
    int round_trip_ms = 0;
    int jitter_ms = 0;  ///< Each way takes up to this much more or less, at random, so packets overtake.
    int loss_percent = 0;
    int repeat_percent = 0;
    std::int64_t bytes_a_second = 500'000;  ///< Reliable messages queue for this much, on each connection.
};

class SimulatedNetwork {
public:
    using Time = std::chrono::nanoseconds;

    class End final : public net::Link {
    public:
        explicit End(SimulatedNetwork& network) : network_{network} {}

        std::vector<net::LinkEvent> poll() override {
            if (redial_at_ && network_.now_ >= *redial_at_) network_.dial(*this);
            std::vector<net::LinkEvent> events;
            while (!inbox_.empty() && inbox_.begin()->first <= network_.now_)
                events.push_back(std::move(inbox_.extract(inbox_.begin()).mapped()));
            return events;
        }

        void send(net::PeerId peer, net::Delivery delivery, std::string_view bytes) override {
            const bool reliable = delivery == net::Delivery::reliable;
            if (bytes.size() > (reliable ? net::reliable_size_limit : net::unreliable_size_limit))
                throw std::length_error{"a message is too large for a link"};
            const auto way = ways_.find(peer);
            if (way == ways_.end()) return;
            bytes_sent += static_cast<std::int64_t>(bytes.size()) + packet_overhead;
            const net::LinkEvent event{net::LinkEvent::Kind::message, peer, delivery, std::string{bytes}};
            reliable ? network_.carry_surely(way->second, event) : network_.carry(way->second, event);
        }

        void flush() override {}

        std::size_t backlog(net::PeerId peer) const override {
            const auto way = ways_.find(peer);
            if (way == ways_.end()) return 0;
            std::size_t bytes = 0;
            for (const auto& sent : way->second.unacknowledged)
                bytes += sent.first > network_.now_ ? sent.second : 0;
            return bytes;
        }

        void disconnect(net::PeerId peer) override {
            redial_at_.reset();
            if (const auto way = ways_.find(peer); way != ways_.end())
                hang_up(peer, std::max(network_.now_, way->second.last_arrival));
        }

        /// Cuts a guest's connection, with all that is on its way. Each side notices a while later, and the
        /// guest is connected again after `outage`.
        void cut(Time outage) {
            if (ways_.empty()) return;
            const net::PeerId peer = ways_.begin()->first;
            for (End* end : {this, ways_.begin()->second.to}) {
                std::erase_if(end->inbox_, [peer](const auto& entry) { return entry.second.peer == peer; });
                end->ways_.erase(peer);
                const Time noticed = outage * network_.rng_.between(10, end == this ? 99 : 150) / 100;
                end->inbox_.emplace(network_.now_ + noticed,
                                    net::LinkEvent{net::LinkEvent::Kind::disconnected, peer});
            }
            redial_at_ = network_.now_ + outage;
        }

        /// Returns the latest connection of a guest.
        net::PeerId peer() const { return dialled_; }

        std::int64_t bytes_sent = 0;  ///< This includes what a real transport would add.

    private:
        friend SimulatedNetwork;
        static constexpr std::int64_t packet_overhead = 80;

        struct Way {
            End* to;
            Time last_arrival, busy_until{};
            std::deque<std::pair<Time, std::size_t>> unacknowledged;
        };

        void hang_up(net::PeerId peer, Time when) {
            for (End* end : {this, ways_.at(peer).to}) {
                end->inbox_.emplace(when, net::LinkEvent{net::LinkEvent::Kind::disconnected, peer});
                end->ways_.erase(peer);
            }
        }

        SimulatedNetwork& network_;
        std::map<net::PeerId, Way> ways_;
        std::multimap<Time, net::LinkEvent> inbox_;
        std::optional<Time> redial_at_;
        net::PeerId dialled_{};
    };

    explicit SimulatedNetwork(NetworkWeather initial = {}, std::uint64_t seed = 1)
        : weather{initial}, rng_{seed} {
        ends_.emplace_back(*this);
    }
    SimulatedNetwork(const SimulatedNetwork&) = delete;
    SimulatedNetwork& operator=(const SimulatedNetwork&) = delete;

    End& host() { return ends_.front(); }
    /// Returns a new link that is connecting to the host.
    End& add_guest() {
        End& guest = ends_.emplace_back(*this);
        dial(guest);
        return guest;
    }

    Time now() const { return now_; }
    void pass(Time time) { now_ += time; }

    NetworkWeather weather;

private:
    bool chance(int percent) { return rng_.between(0, 99) < percent; }
    Time round_trip() const { return std::chrono::milliseconds{weather.round_trip_ms}; }
    Time one_way() {
        const std::chrono::microseconds jitter{
            rng_.between(-weather.jitter_ms * 1000, weather.jitter_ms * 1000)};
        return std::max(Time{}, round_trip() / 2 + jitter);
    }

    void dial(End& guest) {
        guest.redial_at_.reset();
        const net::PeerId peer = guest.dialled_ = net::PeerId{++connections_};
        const Time made = now_ + round_trip();
        guest.ways_.emplace(peer, End::Way{&host(), made});
        host().ways_.emplace(peer, End::Way{&guest, made});
        for (End* end : {&guest, &host()})
            end->inbox_.emplace(made, net::LinkEvent{net::LinkEvent::Kind::connected, peer});
    }

    void carry(const End::Way& way, const net::LinkEvent& event) {
        for (int copies = chance(weather.repeat_percent) ? 2 : 1; copies > 0; --copies) {
            if (!chance(weather.loss_percent)) way.to->inbox_.emplace(now_ + one_way(), event);
        }
    }

    /// Each lost packet of the message is sent again a round trip and a half later.
    void carry_surely(End::Way& way, const net::LinkEvent& event) {
        constexpr std::size_t packet_size = 1200;
        const std::chrono::seconds size{event.bytes.size()};
        way.busy_until = std::max(way.busy_until, now_) + Time{size} / weather.bytes_a_second;
        int most_losses = 0;
        for (std::size_t sent = 0; sent <= event.bytes.size(); sent += packet_size) {
            int losses = 0;
            while (losses < 20 && chance(weather.loss_percent)) ++losses;
            most_losses = std::max(most_losses, losses);
        }
        way.last_arrival =
            std::max(way.last_arrival, way.busy_until + one_way() + round_trip() * most_losses * 3 / 2);
        way.to->inbox_.emplace(way.last_arrival, event);
        while (!way.unacknowledged.empty() && way.unacknowledged.front().first <= now_)
            way.unacknowledged.pop_front();
        way.unacknowledged.emplace_back(way.last_arrival + round_trip() / 2, event.bytes.size());
    }

    Rng rng_;
    Time now_{};
    std::deque<End> ends_;
    std::uint32_t connections_ = 0;
};

}  // namespace starwake::test
