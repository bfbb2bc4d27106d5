#include "port_mapping.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "crypto.hpp"
#include "enet.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

namespace starwake::net::transport {
namespace {

/// The library waits this long for each of four kinds of router, and takes a late answer to any.
constexpr int search_ms = 1000;
/// A port that a crash leaves open closes after this long.
constexpr std::chrono::seconds lease_time = 10min;
constexpr Duration renewal_period = 1min;
constexpr int port_attempts = 8;

constexpr int upnp_conflict = 718;
constexpr int upnp_only_permanent_leases = 725;
constexpr int upnp_conflict_with_other_means = 729;

class Router {
public:
    explicit Router(std::uint16_t port) : inner_port_{port}, outer_port_{port} {}
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;

    ~Router() {
        if (mapped_) {
            UPNP_DeletePortMapping(urls_.controlURL, service(), std::to_string(outer_port_).c_str(), "UDP",
                                   nullptr);
        }
        FreeUPNPUrls(&urls_);
    }

    bool find() {
        int error = 0;
        // The empty path keeps minissdpd, and its stale answers, out of it.
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices{
            upnpDiscover(search_ms, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, 2, &error), freeUPNPDevlist};
        if (!devices) return false;
#if MINIUPNPC_API_VERSION >= 18
        const int found =
            UPNP_GetValidIGD(devices.get(), &urls_, &description_, own_ip_, sizeof own_ip_, nullptr, 0);
        constexpr int not_a_router = 4;
#else
        const int found = UPNP_GetValidIGD(devices.get(), &urls_, &description_, own_ip_, sizeof own_ip_);
        constexpr int not_a_router = 3;
#endif
        return found > 0 && found < not_a_router;
    }

    /// Asks for the port, or renews it.
    PortMapping::State map() {
        char text[64] = {};
        UPNP_GetExternalIPAddress(urls_.controlURL, service(), text);
        const std::uint32_t ip = parse_ip(text).value_or(0);
        switch (scope_of(ip)) {
            case AddressScope::unusable:
            case AddressScope::loopback:
                return {mapped_ ? MappingStep::lease_lost : MappingStep::no_public_address};
            case AddressScope::local:
                return {MappingStep::second_router};
            case AddressScope::carrier:
                return {MappingStep::carrier_nat};
            case AddressScope::internet:
                break;
        }
        const MappingStep step = mapped_ ? renew() : take_any_port();
        return {step, Address{ip, mapped_ ? outer_port_ : inner_port_}};
    }

private:
    const char* service() const {
        return description_.first.servicetype;
    }

    int ask_for_port() const {
        const auto ask = [this](std::chrono::seconds lease) {
            return UPNP_AddPortMapping(urls_.controlURL, service(), std::to_string(outer_port_).c_str(),
                                       std::to_string(inner_port_).c_str(), own_ip_, "Starwake", "UDP",
                                       nullptr, std::to_string(lease.count()).c_str());
        };
        const int result = ask(lease_time);
        return result == upnp_only_permanent_leases ? ask(0s) : result;
    }

    MappingStep renew() const {
        return ask_for_port() == UPNPCOMMAND_SUCCESS ? MappingStep::mapped : MappingStep::lease_lost;
    }

    MappingStep take_any_port() {
        outer_port_ = inner_port_;
        for (int attempt = 0; attempt < port_attempts; ++attempt) {
            const int result = ask_for_port();
            mapped_ = result == UPNPCOMMAND_SUCCESS;
            if (mapped_) return MappingStep::mapped;
            if (result != upnp_conflict && result != upnp_conflict_with_other_means)
                return MappingStep::refused;
            const auto chance = random_bytes<2>();
            outer_port_ = static_cast<std::uint16_t>(0xC000 | chance[0] << 8 | chance[1]);
        }
        return MappingStep::ports_taken;
    }

    UPNPUrls urls_{};
    IGDdatas description_{};
    char own_ip_[64] = {};
    std::uint16_t inner_port_;
    std::uint16_t outer_port_;
    bool mapped_ = false;
};

}  // namespace

struct PortMapping::Shared {
    void keep_mapped(std::uint16_t port) {
        Router router{port};
        if (!router.find()) return report({MappingStep::no_router});
        for (Duration pause = 0s; !is_stopped_within(pause); pause = renewal_period) report(router.map());
    }

    void report(const State& news) {
        const std::lock_guard lock{mutex};
        state = news;
    }

    bool is_stopped_within(Duration pause) {
        std::unique_lock lock{mutex};
        return wake.wait_for(lock, pause, [this] { return stopped; });
    }

    std::mutex mutex;
    std::condition_variable wake;
    State state;
    bool stopped = false;
};

PortMapping::PortMapping(std::uint16_t port) : shared_{std::make_shared<Shared>()} {
    std::promise<void> promise;
    ended_ = promise.get_future();
    std::thread{[shared = shared_, port, end = std::move(promise)]() mutable {
        shared->keep_mapped(port);
        end.set_value();
    }}.detach();
}

PortMapping::~PortMapping() {
    const std::lock_guard lock{shared_->mutex};
    shared_->stopped = true;
    shared_->wake.notify_one();
}

PortMapping::State PortMapping::state() const {
    const std::lock_guard lock{shared_->mutex};
    return shared_->state;
}

}  // namespace starwake::net::transport
