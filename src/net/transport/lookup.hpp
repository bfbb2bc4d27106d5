#pragma once

#include <future>
#include <optional>

#include <starwake/net/address.hpp>

namespace starwake::net::transport {

/// Looks a name up on a thread that nobody waits for. An address in numbers is done at once.
class Lookup {
public:
    explicit Lookup(const NamedAddress& address);

    bool done() const { return result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready; }
    /// Returns nothing for an unknown name. Call it once done.
    std::optional<Address> result() const { return result_.get(); }

private:
    std::shared_future<std::optional<Address>> result_;
};

}  // namespace starwake::net::transport
