#pragma once

#include <future>
#include <memory>

#include <starwake/net/network_status.hpp>

namespace starwake::net::transport {

/// Has the router forward a port to ours (UPnP) for as long as it lives. The work is done on a thread.
class PortMapping {
public:
    struct State {
        MappingStep step = MappingStep::searching;
        /// It is known after a refusal too, since the player may have forwarded the port by hand.
        std::optional<Address> internet;
    };

    explicit PortMapping(std::uint16_t port);
    PortMapping(const PortMapping&) = delete;
    PortMapping& operator=(const PortMapping&) = delete;
    /// Asks the thread to give the port back, and does not wait for it.
    ~PortMapping();

    State state() const;
    /// Returns a future that is ready once the thread has ended.
    std::shared_future<void> ended() const { return ended_; }

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
    std::shared_future<void> ended_;
};

}  // namespace starwake::net::transport
