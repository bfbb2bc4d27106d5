#pragma once

#include <starwake/net/network.hpp>

#include <future>

namespace starwake::net::transport {

/// Adds to `errands` what goes on after the link is destroyed, and should end before the program does.
std::unique_ptr<HostLink> make_host_link(const HostingOptions& options, NetworkClock clock,
                                         std::vector<std::shared_future<void>>& errands);
std::unique_ptr<GuestLink> make_guest_link(const Invite& invite, const JoiningOptions& options,
                                           NetworkClock clock);
std::unique_ptr<GuestLink> make_guest_link(const ListedGame& game, std::string_view name, NetworkClock clock);

}  // namespace starwake::net::transport
