#include "lan/listing.hpp"
#include "links.hpp"
#include "socket.hpp"

namespace starwake::net {
namespace transport {
namespace {

constexpr Duration query_period = 500ms;
constexpr std::size_t answers_per_poll = 256;
constexpr Duration errand_patience = 2s;

class UdpBrowser final : public GameBrowser {
public:
    explicit UdpBrowser(NetworkClock clock) : clock_{std::move(clock)} {}

    std::vector<ListedGame> poll() override {
        const Time now = clock_();
        if (queries_.due(now, query_period)) socket_.send({{UINT32_MAX, listing_port}}, list_.query());
        for (const Datagram& answer : socket_.receive(answers_per_poll)) list_.receive(answer, now);
        return list_.games(now);
    }

private:
    NetworkClock clock_;
    Socket socket_{Address{}, Socket::Use::broadcasting};
    GameList list_;
    Repeater queries_;
};

class UdpNetwork final : public Network {
public:
    explicit UdpNetwork(NetworkClock clock) : clock_{std::move(clock)} {}

    ~UdpNetwork() override {
        const Time deadline = std::chrono::steady_clock::now() + errand_patience;
        for (const auto& errand : errands_) errand.wait_until(deadline);
    }

    std::unique_ptr<HostLink> host(const HostingOptions& options) override {
        return make_host_link(options, clock_, errands_);
    }
    std::unique_ptr<GuestLink> join(const Invite& invite, const JoiningOptions& options) override {
        return make_guest_link(invite, options, clock_);
    }
    std::unique_ptr<GuestLink> ask_to_join(const ListedGame& game, std::string_view name) override {
        return make_guest_link(game, name, clock_);
    }
    std::unique_ptr<GameBrowser> browse() override { return std::make_unique<UdpBrowser>(clock_); }

private:
    NetworkClock clock_;
    std::vector<std::shared_future<void>> errands_;
};

}  // namespace
}  // namespace transport

std::unique_ptr<Network> make_network(NetworkClock clock) {
    return std::make_unique<transport::UdpNetwork>(std::move(clock));
}

}  // namespace starwake::net
